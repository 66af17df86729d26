// The tray that tiles are laid in, the palette that they come from, and the buttons under both.
import { html, nothing, type TemplateResult } from 'lit';
import { button, icon, type Localize, type Text } from '../../../../kit/index.js';
import { messages } from '../../messages.js';
import { depths, END, isRepeat, MIN_TIMES, type Program } from '../../program/tiles.js';
import type { Dragging } from './dragging.js';
import { blockAt, retimed } from './editing.js';
import type { Editor } from './editor.js';
import type { Playback } from './playback.js';
import { nameOfPiece } from './wording.js';

const REPEAT = `${MIN_TIMES}`;
/** With more pieces than this, they are drawn smaller so that all stay in view. */
const MOST_ROOMY = 12;

const ICON_REMOVE = 'M9 5h11v14H9l-6-7zM12 9.5l5 5m0-5l-5 5';
const ICON_CLEAR = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
const ICON_RESTORE = 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3';

const TILES: Record<string, [name: string, icon: string]> = {
  F: ['forward', 'M12 20V5M6 11l6-6 6 6'],
  L: ['left', 'M18 20v-6a5 5 0 0 0-5-5H5M9 4.5L4.5 9 9 13.5'],
  R: ['right', 'M6 20v-6a5 5 0 0 1 5-5h8M15 4.5L19.5 9 15 13.5'],
  [REPEAT]: ['repeat', 'M4 11a4 4 0 0 1 4-4h11M16 4l3 3-3 3M20 13a4 4 0 0 1-4 4H5M8 20l-3-3 3-3'],
  [END]: ['end', 'M9 19h2a7 7 0 0 0 0-14H8m3-3L8 5l3 3'],
};

const tileOf = (piece: string) => TILES[isRepeat(piece) ? REPEAT : piece]!;

/** A button that changes with the moment, by its part's name. */
export type Choice = [name: string, label: Text, act: () => unknown];

interface Bench {
  editor: Editor;
  dragging: Dragging;
  playback: Playback | undefined;
  localize: Localize;
  isOver: boolean;
  hasRepeats: boolean;
  /** The program that the match holds for this level, which an empty tray can bring back. */
  keptProgram: Program;
  step: () => unknown;
  main: Choice;
}

function renderPiece(piece: string, at: number, bench: Bench): TemplateResult {
  const { editor, dragging, playback, localize } = bench;
  const { program, caret } = editor;
  const { drag } = dragging;
  const [name, path] = tileOf(piece);
  const action = playback?.action;
  const isSelected = at === caret - 1;
  const hasCrashed = action?.at === at && playback!.isDone && action.after.crashed;
  const isRunning = action?.at === at && !playback!.isDone;
  const states = [isSelected && 'selected', isRunning && 'running', hasCrashed && 'crashed'];
  const state = [name, ...states].filter(Boolean).join(' ');

  // A repeat counts its rounds while it runs, and a crash leaves the count where it was.
  const showsRounds = action && (!playback.isDone || action.after.crashed);
  const round = showsRounds && action.repeats.find((repeat) => repeat.at === at)?.round;
  const times = isRepeat(piece) && localize.number(Number(piece));
  const face = times ? (round ? `${localize.number(round)}/${times}` : `${times}×`) : icon(path);
  const label = nameOfPiece(piece, localize);

  const depth = depths(program)[at]! + +(piece === END);
  const lifted = drag?.from ?? Infinity;
  const isLifted = at >= lifted && at < lifted + blockAt(program, lifted).length;
  const hasCaret = drag ? drag.to === at + 1 : isSelected;
  return html`<div
    id="piece-${at + 1}"
    class="piece depth-${depth} ${state} ${isLifted ? 'lifted' : ''} ${hasCaret ? 'caret' : ''}"
    role="option"
    aria-selected=${isSelected}
    aria-label=${round ? `${face as string} ${label}` : label}
    @pointerdown=${(event: PointerEvent) => dragging.pickUp(event, { piece, from: at })}
    @click=${(event: MouseEvent) => dragging.isLeftover(event) || (editor.caret = at + 1)}
  >
    <span class="tile ${name}" part="tile ${state}">${face}</span>
  </div>`;
}

function renderTray(bench: Bench): TemplateResult {
  const { editor, dragging, playback, localize } = bench;
  const { program, caret } = editor;
  const onClick = (event: MouseEvent) => {
    if (event.target === event.currentTarget && !dragging.isLeftover(event))
      editor.caret = Infinity;
  };
  const isPlaying = playback && !playback.isDone;
  return html`<div
    class="tray scroller next ${program.length > MOST_ROOMY ? 'crowded' : ''} ${isPlaying ? 'playing' : ''}"
    part="program"
    role="listbox"
    tabindex="0"
    aria-orientation="horizontal"
    aria-label=${localize.text(messages.yourProgram)}
    aria-activedescendant="piece-${caret}"
    @click=${onClick}
  >
    <div
      id="piece-0"
      class="piece ${(dragging.drag ? dragging.drag.to : caret) === 0 ? 'caret' : ''}"
      role="option"
      aria-selected=${!caret}
      aria-label=${localize.text(messages.programStart)}
      @click=${() => (editor.caret = 0)}
    >
      <span class="tile flag">${icon('M7 21V4h11l-3 4.5 3 4.5H7')}</span>
    </div>
    ${[...program].map((piece, at) => renderPiece(piece, at, bench))}
  </div>`;
}

function renderPalette({ editor, dragging, localize, hasRepeats }: Bench): TemplateResult {
  const renderSource = (piece: string) => {
    const [name, path] = tileOf(piece);
    const label = piece === REPEAT ? localize.text(messages.repeat) : nameOfPiece(piece, localize);
    return html`<button
      class="source ${name}"
      part="button lay ${name}"
      title=${label}
      aria-label=${label}
      @pointerdown=${(event: PointerEvent) => dragging.pickUp(event, { piece })}
      @click=${(event: MouseEvent) => dragging.isLeftover(event) || editor.lay(piece)}
    >
      ${icon(path)}
    </button>`;
  };
  const renderTimes = (name: 'fewer' | 'more', change: number, path: string) =>
    button(localize.text(messages[name]), () => editor.retime(change), {
      name,
      classes: 'times',
      path,
      disabled: !retimed(editor, change),
    });
  const forRepeats = () => [
    renderSource(REPEAT),
    renderTimes('fewer', -1, 'M6 12h12'),
    renderTimes('more', 1, 'M6 12h12M12 6v12'),
  ];
  return html`<div class="row palette">
    ${['L', 'F', 'R'].map(renderSource)}${hasRepeats ? forRepeats() : nothing}
  </div>`;
}

function renderActions({ editor, localize, keptProgram, step, main }: Bench): TemplateResult {
  const lost = editor.program ? '' : editor.cleared || keptProgram;
  const [name, label, act] = main;
  return html`<div class="row actions">
    ${button(
      localize.text(lost ? messages.restore : messages.clear),
      () => (lost ? editor.restore(lost) : editor.clear()),
      { name: 'clear', path: lost ? ICON_RESTORE : ICON_CLEAR, disabled: !lost && !editor.program },
    )}
    ${button(localize.text(messages.remove), () => editor.remove(), {
      name: 'remove',
      path: ICON_REMOVE,
      disabled: !editor.caret,
    })}
    ${button(localize.text(messages.step), step, { name: 'step' })}
    ${button(localize.text(label), act, { name, classes: 'primary' })}
  </div>`;
}

/** The tile that follows the pointer. */
function renderCarried({ dragging: { drag } }: Bench): unknown {
  if (!drag) return nothing;
  const [name, path] = tileOf(drag.piece);
  return html`<span
    class="tile carried ${name} ${drag.to === undefined ? 'astray' : ''}"
    .style=${`left:${drag.x}px;top:${drag.y}px`}
    >${icon(path)}</span
  >`;
}

export function renderBench(bench: Bench): TemplateResult {
  const { dragging } = bench;
  return html`<div
    class="bench"
    ?inert=${bench.isOver}
    @pointerdown=${dragging.onPress}
    @pointermove=${dragging.onMove}
    @pointerup=${dragging.onRelease}
    @pointercancel=${dragging.onRelease}
  >
    ${renderTray(bench)}${renderPalette(bench)}${renderActions(bench)}${renderCarried(bench)}
  </div>`;
}
