import { expect } from '@open-wc/testing';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { createMatch } from '../../../src/engine.js';
import { colorRace } from '../../../src/games/color-race/game.js';
import { worksheet } from '../../../src/games/color-race/worksheet.js';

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

  it('lists the rolls that the same deal throws on a screen', () => {
    const printed = [...drawing.querySelectorAll('text')]
      .slice(-200)
      .map((text) => +text.textContent);
    const thrown = [];
    while (match.play({ type: 'roll' })) thrown.push(match.position.die);
    expect(printed.slice(0, thrown.length)).to.eql(thrown);
  });
});
