import { css } from 'lit';

export const styles = css`
  .frame {
    --tone: var(--blue);
    --lines: 4;
  }
  .board {
    /* The width of a cell inside its lines, and the box in it that holds the notes. */
    --cell: calc((100cqw - 2px) / var(--size) - 2px);
    --notes-width: var(--cell);
    --notes-height: var(--cell);
    --notes-size: 0.3;
    container-type: inline-size;
    > svg {
      position: absolute;
      top: 1px;
      left: 1px;
      width: calc(100% - 2px);
      pointer-events: none;
    }
  }
  table {
    position: absolute;
    width: 100%;
    height: 100%;
    table-layout: fixed;
    border: 2px solid var(--ink);
    border-collapse: collapse;
    font-size: calc(var(--cell) * 0.63);
  }
  table[inert] span,
  table[inert] ~ svg {
    visibility: hidden;
  }
  /* Nothing in a cell is positioned, for a layer of its own in each would be slow to paint. */
  td {
    height: calc(100% / var(--size));
    padding: 0;
    border: 1px solid var(--line);
    color: var(--accent);
    vertical-align: bottom;
    background-clip: padding-box;
    cursor: pointer;
    touch-action: manipulation;
    > span {
      display: grid;
      height: var(--cell);
      line-height: 1;
    }
    &.edge {
      border-right: 2px solid var(--ink);
    }
    &.floor {
      border-bottom: 2px solid var(--ink);
    }
    &.given {
      color: var(--ink);
      font-weight: 700;
    }
    &.peer {
      background-color: var(--tile);
    }
    &.same-digit,
    &.selected {
      background-color: color-mix(in srgb, var(--accent) 18%, var(--paper));
    }
    &.selected {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
    &:focus-visible {
      outline-width: 4px;
      outline-offset: -2px;
    }
    /* A page may give every cell its own colours, which leaves the ring and the corner flag. */
    &.conflict {
      position: relative;
      background-color: color-mix(in srgb, var(--error) 9%, var(--paper));
      box-shadow: inset 0 0 0 2px var(--error);
      color: var(--error);
      &::after {
        content: '';
        position: absolute;
        top: 0;
        right: 0;
        border: 0.24em solid var(--error);
        clip-path: polygon(0 0, 100% 0, 100% 100%);
      }
    }
  }
  /* Elsewhere a finger scrolls. With pinch-zoom allowed, Chrome would swallow the tap after a drag. */
  :not(.scroller) > .draggable td {
    touch-action: none;
  }
  .wait {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--paper) 70%, transparent);
    p {
      padding: 1em 1.25em;
      border: 1px solid var(--line);
      border-radius: var(--round);
      background: var(--paper);
      font-weight: 600;
    }
    p::before {
      content: '';
      display: block;
      width: 1.5em;
      height: 1.5em;
      margin: 0 auto 0.5em;
      border: 0.2em solid var(--line);
      border-top-color: var(--accent);
      border-radius: 50%;
      animation: turn 1s linear infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
  .digit {
    place-items: center;
  }
  td > :is(.notes, .marks) {
    width: var(--notes-width);
    height: var(--notes-height);
    margin: 0 auto var(--notes-bottom, 0);
    color: var(--soft);
    font-size: calc(var(--cell) * var(--notes-size));
  }
  td > .notes {
    display: block;
    padding-left: calc((var(--notes-width) / var(--across) - 1ch) / 2);
    line-height: calc(var(--notes-height) / var(--down));
    tab-size: calc(var(--notes-width) / var(--across));
    white-space: pre;
    unicode-bidi: bidi-override;
    b {
      color: var(--ink);
      line-height: 0;
      text-decoration: underline;
    }
  }

  .status {
    font-size: 0.88em;
  }
  [role='timer'] {
    min-width: 3em;
    font-size: 0.9em;
    text-align: end;
  }
  /* Where the toolbar is tight, the grid says what the game is better than its title does. */
  @container game (width < 22em) or ((36em < width < 45em) and (height <= 30em)) {
    .head strong:has(~ select) {
      display: none;
    }
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    -webkit-user-select: none;
    user-select: none;
    &[inert] {
      opacity: 0.4;
    }
    [aria-pressed='true'] {
      border: 1px double;
      background: var(--ink);
      color: var(--paper);
    }
  }
  .keypad {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    gap: 0.2em;
    direction: ltr;
  }
  .keypad > *,
  .tools > * {
    padding: 0;
    border-color: transparent;
  }
  .keypad > * {
    min-height: 2em;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.4em;
    &::after {
      content: attr(data-left);
      display: block;
      opacity: 0.85;
      font-size: 0.45em;
      font-weight: 400;
    }
    &.used {
      border: 1px dashed var(--line);
      background: none;
      color: var(--soft);
      text-decoration: line-through;
    }
  }
  .note > * {
    border: 1px solid var(--line);
    background: none;
    color: var(--ink);
    font-weight: 400;
    font-style: italic;
  }
  .tools {
    display: flex;
    gap: 0.1em;
    > * {
      flex: auto;
      min-width: min-content;
      font-size: 0.72em;
    }
    > [aria-label] {
      min-width: max(24px, 2.2em);
    }
    .icon {
      width: 1.8em;
    }
  }
  .actions {
    gap: 0.2em;
    > button {
      min-width: min-content;
      height: 2.9em;
      padding: 0 2px;
      font-size: 0.82em;
    }
    > .primary {
      flex: 0 1 27%;
    }
    > [aria-label] {
      flex: 0 0 2.4em;
    }
  }
  @container game (width > 36em) and (height > 30em) {
    .status {
      font-size: 0.94em;
    }
    .keypad {
      grid-auto-flow: row;
      grid-template-columns: repeat(3, 1fr);
    }
    .size-4 {
      grid-template-columns: 1fr 1fr;
    }
    .tools,
    .actions {
      flex-wrap: wrap;
    }
    .actions > :not([aria-label]) {
      flex: 1 0 0;
    }
    .actions > .primary {
      flex: 100%;
      height: auto;
      font-size: 1em;
    }
  }
  /* In a low panel the keypad gives up a row, which a long hint needs. */
  @container game (width > 36em) and (30em < height < 35em) {
    .size-9 {
      grid-template-columns: repeat(5, 1fr);
    }
  }

  /* Paper gets the puzzle as it was set, or once it is over, the finished grid. */
  @media print {
    .frame {
      --ink: #000;
      --paper: #fff;
      --accent: #444;
      --error: #000;
      --soft: #333;
      --line: #999;
      border: 0;
      break-inside: avoid;
    }
    .window {
      height: min(100cqw + 3em, 17cm);
    }
    .window .layout {
      display: flex;
    }
    #panel,
    .toolbar > :not(strong),
    .card,
    .scrim,
    td::before,
    td::after,
    .board:not(.over) td:not(.given) > span {
      display: none !important;
    }
    table td[class] {
      outline: 0;
      background: none !important;
      box-shadow: none !important;
    }
    table[inert] span,
    table[inert] ~ svg {
      visibility: visible;
    }
  }
`;
