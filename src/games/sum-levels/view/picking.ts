// The game in which a path is picked through the levels.
import { html, nothing } from 'lit';
import { button, releaseFocus, type GameView } from '../../../kit/index.js';
import { messages } from '../messages.js';
import { renderBoard, renderCalculation, renderGoal } from './board.js';
import { describe } from './narration.js';
import { endingOf, renderRounds, renderStart, type Scene } from './shared.js';

function renderActions(scene: Scene): unknown {
  const { match, kit, root, play } = scene;
  const { localize, frame } = kit;
  const { phase, picks, levels } = match.position;
  const main = (type: 'check' | 'next', label: string, disabled = false) =>
    button(label, () => play({ type }), { name: type, classes: 'primary next', disabled });
  if (phase === 'idle') return renderStart(scene);

  const oops = () => {
    // The keyboard goes on from the first level, not from beside Replay.
    releaseFocus(root);
    play({ type: 'oops' });
  };
  const isUnready = phase !== 'picking' || picks.length < levels.length;
  return [
    kit.offers('new-game')
      ? button(localize.text(messages.replay), () => frame.askForNewGame(messages.replay), {
          name: 'replay',
          classes: match.isOver ? 'next' : '',
        })
      : nothing,
    button(localize.text(messages.oops), oops, {
      name: 'oops',
      classes: phase === 'wrong' ? 'next urged' : '',
      disabled: phase === 'right',
    }),
    phase === 'right' && !match.isOver
      ? main('next', localize.text(messages.next))
      : main('check', localize.text(messages.done), isUnready),
  ];
}

export function viewPicking(scene: Scene): GameView {
  const { match, kit, play } = scene;
  const { localize, frame } = kit;
  const { position, isOver } = match;
  const ending = isOver && match.settings.rounds > 1 ? endingOf(scene) : undefined;
  // A single round that is right has been won, even at a second try, though it scores nothing.
  const isShort = ending ? frame.hasFallenShort : frame.isBelowPassMark;
  const verdicts = {
    right: localize.text(isShort ? messages.gameFinished : messages.won),
    wrong: localize.text(messages.wrong),
    idle: undefined,
    picking: undefined,
  };
  const verdict = verdicts[position.phase];
  const pick = (level: number, index: number) => play({ type: 'pick', level, index });
  return {
    board: html`${renderBoard(position, localize, pick, scene.isDealing)}${ending?.card}`,
    controls: html`${renderRounds(position, localize)}
      ${renderGoal(position, localize, verdict, isShort)}${renderCalculation(position, localize)}
      <div>
        <div class="row actions">${renderActions(scene)}</div>
        <div class="ending">${isOver && !ending ? frame.ending() : nothing}</div>
      </div>`,
    status: [isShort ? `${verdict}.` : verdict, ...describe(position, localize), ending?.summary],
  };
}
