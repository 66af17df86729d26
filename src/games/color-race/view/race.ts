// The race as it is played by hand: its board, its controls and its status.
import { html, nothing, type TemplateResult } from 'lit';
import {
  button,
  ICON_PAUSE,
  type Kit,
  type Localize,
  type Match,
  type Sentences,
  type Text,
  type Turn,
} from '../../../kit/index.js';
import { designOf, pawnOf, type Rule } from '../design.js';
import type { Hop } from '../experiment.js';
import type { ColorRaceTypes } from '../game.js';
import { messages } from '../messages.js';
import { describePlace, nameOf, ruleName } from '../narration.js';
import type { Settings } from '../settings.js';
import { COLORS, type Color } from '../track.js';
import { renderPodium } from './podium.js';
import { renderDie, renderPawns, renderSquares } from './track.js';

type RaceMatch = Match<ColorRaceTypes>;
type RaceKit = Kit<ColorRaceTypes>;

const ICON_FINISH = 'M6 6l8 6-8 6zM18 6v12';

/** The players that roll themselves, as the buttons see them. */
export interface Autoplay {
  running: boolean;
  speed: number;
  toggle: () => void;
  changeSpeed: () => void;
}

export function hopOf({ before, after }: Turn<ColorRaceTypes>, settings: Settings): Hop {
  const color = before.turn!;
  const from = before.positions[color];
  return { color, from, steps: pawnOf(color, designOf(settings), from).move(after.die!) };
}

/** Whether every person is home, and only computers race on. */
export const isFinishing = ({ position, settings: { humans } }: RaceMatch): boolean =>
  humans.length > 0 && humans.every((color) => position.ranking.includes(color));

/** The die sits inside the track when there is room for it. */
const isHollow = ({ cols, rows }: Settings): boolean => Math.min(cols, rows) > 3;

function explanation(rule: Rule, die: number, steps: number): Text {
  if (rule === 'rest') return messages.lessDie;
  if (steps < 0) return messages.backward;
  if (steps === die) return messages.forward;
  return die % 2 ? messages.halfDown : messages.half;
}

export function describeRace({ localize, current }: RaceKit, match: RaceMatch): Sentences {
  const { settings, position } = match;
  const { turn, ranking, die } = position;
  const arrival = () =>
    localize.text(messages.home, {
      player: nameOf(ranking.at(-1)!),
      place: localize.text(messages.places).split('\n')[ranking.length - 1] ?? ranking.length,
    });
  if (turn && isFinishing(match)) return [arrival(), localize.text(messages.finishing)];
  const isYours = settings.humans.join() === turn;
  const next = localize.text(isYours ? messages.yourRoll : turn ? messages.toRoll : messages.wins, {
    player: nameOf(turn ?? ranking[0]!),
  });
  if (current.lastTurn?.move.type !== 'roll') return [next];
  const { color, steps } = hopOf(current.lastTurn, settings);
  const how = explanation(settings.rules[COLORS.indexOf(color)]!, die!, steps);
  const move = [how, { die: die!, steps: Math.abs(steps) }] as const;
  return [
    localize.text(messages.rolled, { player: nameOf(color), die: die!, move }),
    ranking.includes(color) && arrival(),
    next,
  ];
}

/** It takes the colour of the player who rolled it. */
function renderLastRoll({ current: { lastTurn } }: RaceKit, { position }: RaceMatch) {
  return renderDie(position.die, lastTurn?.move.type === 'roll' ? lastTurn.before.turn! : '');
}

export function renderBoard(kit: RaceKit, match: RaceMatch): TemplateResult {
  const { localize, frame } = kit;
  const { position, settings } = match;
  const { positions, ranking } = position;
  const places = COLORS.map((color) => describePlace(localize, color, positions[color], settings));
  const renderCard = () =>
    frame.endCard(
      match,
      localize.text(messages.wins, { player: nameOf(ranking[0]!) }),
      renderPodium(localize, ranking),
    );
  return html`<div
      class="board"
      part="board"
      role="img"
      aria-label=${places.join('. ')}
      .style=${`--side:${100 / settings.cols}%`}
    >
      ${renderSquares(settings)}${renderPawns(position, settings)}
      ${isHollow(settings) ? renderLastRoll(kit, match) : nothing}
    </div>
    ${match.isOver ? renderCard() : nothing}`;
}

function renderRacer(localize: Localize, { position, settings }: RaceMatch, color: Color) {
  const rank = position.ranking.indexOf(color) + 1;
  const you = settings.humans.join() === color ? ` (${localize.text(messages.you)})` : '';
  return html`<li class="marker ${color}" aria-current=${color === position.turn}>
    <p>
      <b>${localize.text(messages[color])}${you}</b>
      ${localize.text(ruleName(settings.rules[COLORS.indexOf(color)]!))}
    </p>
    <strong>${rank ? localize.number(rank) : ''}</strong>
  </li>`;
}

function renderButtons({ localize, current }: RaceKit, match: RaceMatch, autoplay: Autoplay) {
  const { running, toggle } = autoplay;
  const { isOver, isComputersTurn, settings, position } = match;
  const hasPeople = settings.humans.length > 0;
  const hasComputers = settings.humans.length < COLORS.length;
  const classes = 'primary next';
  const toggleName = running ? 'pause' : match.moveCount ? 'resume' : 'start';
  // While only the computer could move, the main button is the one that lets it.
  const main =
    isComputersTurn && (!running || !hasPeople)
      ? button(localize.text(messages[toggleName]), toggle, { name: toggleName, classes })
      : button(localize.text(messages.roll), () => current.play({ type: 'roll' }, 'player'), {
          name: 'roll',
          classes,
          disabled: isOver || isComputersTurn,
        });
  const finish = button(
    localize.text(messages.finishNow),
    () => current.play({ type: 'finish' }, isComputersTurn ? 'computer' : 'player'),
    {
      name: 'finish',
      disabled: isOver || !position.ranking.length,
      ...(hasComputers ? { classes: 'finish small', path: ICON_FINISH } : { classes: 'finish' }),
    },
  );
  if (!hasComputers) return [main, finish];
  const pause = { name: 'pause', classes: 'small', path: ICON_PAUSE, disabled: !running };
  const speed = `×${localize.number(autoplay.speed)}`;
  return html`${main} ${hasPeople ? button(localize.text(messages.pause), toggle, pause) : nothing}
    <button
      class="small"
      part="button speed"
      dir="ltr"
      aria-label="${localize.text(messages.speed)} ${speed}"
      @click=${autoplay.changeSpeed}
    >
      ${speed}
    </button>
    ${finish}`;
}

export const renderControls = (kit: RaceKit, match: RaceMatch, autoplay: Autoplay) =>
  html`<ul class="racers" part="racers">
      ${COLORS.map((color) => renderRacer(kit.localize, match, color))}
    </ul>
    <div class="row controls">
      ${isHollow(match.settings) ? nothing : renderLastRoll(kit, match)}
      ${renderButtons(kit, match, autoplay)}
    </div>`;
