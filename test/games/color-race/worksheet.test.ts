import { expect } from '@open-wc/testing';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { createMatch } from '../../../src/engine.js';
import { colorRace } from '../../../src/games/color-race/game.js';
import { showWork, worksheet } from '../../../src/games/color-race/worksheet.js';

describe('Color Race’s worksheet', () => {
  const match = openMatch(
    colorRace,
    createMatch('color-race', { cols: '3', rows: '3', seed: 'a' }).save(),
  );
  const [{ task, answer }] = worksheet.exercises(match, new Localize());
  const drawing = new DOMParser().parseFromString(task.source, 'image/svg+xml');

  it('has the author’s track, and its exact chances as the key', () => {
    expect(drawing.querySelectorAll('rect')).to.have.length(8);
    expect(answer.source).to.include('Green 32.8%, Red 15.0%, Yellow 44.6%, and Blue 7.6%');
  });

  it('leaves the starts to the pupil under fair, and has a fair race as the key', () => {
    const fair = openMatch(colorRace, createMatch('color-race', { fair: '' }).save());
    const [sheet] = worksheet.exercises(fair, new Localize());
    const chances = sheet.answer.source.match(/[\d.]+(?=%)/g).map(Number);
    expect(sheet.answer.source).to.include('Green: 19 from home (6 minus the die).');
    expect(chances.map((chance) => Math.abs(chance - 25) <= 3)).to.eql([true, true, true, true]);
    // The only black shapes are those in the table.
    expect(sheet.task.source.match(/fill="currentColor"/g)).to.have.length(4);
  });

  it('shows a teacher the pupil’s best check, and nothing before the first', () => {
    const attributes = { fair: '', rules: 'die die die die' };
    const fair = openMatch(colorRace, createMatch('color-race', attributes).save());
    expect(showWork(fair, new Localize())).to.be.undefined;
    fair.play({ type: 'check' });
    fair.play({ type: 'give-rule', player: 'yellow', rule: 'nearer' });
    fair.play({ type: 'check' });
    expect(showWork(fair, new Localize()).source)
      .to.include('Yellow 25.7%')
      .and.not.to.include('nearer');
  });

  it('lists the rolls that the same deal throws on a screen', () => {
    const printed = [...drawing.querySelectorAll('text')]
      .slice(-200)
      .map((text) => +text.textContent);
    const thrown = [];
    while (match.play({ type: 'roll' })) thrown.push(match.position.die);
    expect(printed.slice(0, thrown.length)).to.eql(thrown);
  });
});
