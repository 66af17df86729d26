import { css } from 'lit';

/**
 * Where the toolbar, the board and the panel go. The game is as tall as its width suggests, but no
 * taller than the window, and the board takes what the rest leave. There are three arrangements:
 *
 * - Stacked, up to 36em wide: the panel is under the board.
 * - Short, when wider but no more than 30em high: the toolbar and the panel are beside the board.
 * - Roomy: the toolbar runs across the top, and the panel is a column beside the board.
 */
export const layoutStyles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 800px;
  }
  .frame {
    /* What a game may change: the board's width over its height, the height of everything else
       when stacked, the least width of the panel beside the board, and the status's lines. */
    --ratio: 1;
    --rest: 19em;
    --panel: 14.5em;
    --lines: 3;
    --room: calc(var(--game-max-height, 100svh) - 2px);
    container-type: inline-size;
    /* A container has no width of its own, which a float or a table cell would ask for. */
    contain-intrinsic-inline-size: 280px;
    position: relative;
    overflow: clip;
    /* The page's size, unless it is too small to read, or too large for the game to fit. */
    font-size: clamp(15px, 1em, max(16px, var(--room) / 32));
  }
  .window {
    --natural: min(41.5em, max(9em, min(100cqw - 1.25em, 26em) / var(--ratio)) + var(--rest));
    /* In a window lower than this, the page scrolls. */
    --least: 32em;
    container: game / size;
    height: min(var(--natural), max(var(--least), var(--room)));
  }
  .layout {
    --overhang: calc(var(--rest) - 5em);
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    height: 100%;
    padding: 0.4em 0.625em 0.625em;
    overflow: hidden auto;
  }
  .head,
  #panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }
  .stage {
    container-type: size;
    position: relative;
    z-index: 1;
    flex: 1 0 8em;
  }
  /* A board that has a min-width goes in one of these, and scrolls there when it does not fit. */
  .scroller {
    width: 100%;
    height: 100%;
    overflow: auto;
    direction: ltr;
  }
  .stage,
  .scroller {
    display: flex;
  }
  [part~='board'] {
    direction: ltr;
    position: relative;
    flex: none;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    margin: auto;
    -webkit-user-select: none;
    user-select: none;
  }
  #panel {
    position: relative;
  }
  .contents {
    display: contents;
  }
  .status {
    min-height: calc(var(--lines) * 1.3em);
    align-content: center;
    font-size: 0.94em;
    text-align: center;
    text-wrap: balance;
  }
  .below:not(:empty) {
    padding: 0 0.625em 0.625em;
  }
  .toolbar,
  .row {
    display: flex;
    align-items: center;
    gap: 0.375em;
  }
  .row > button {
    flex: auto;
  }
  .toolbar {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2em;
    strong {
      flex: 1;
      font-size: 1.05em;
      font-weight: 800;
      line-height: 1.05;
    }
    button,
    select {
      min-height: 0;
      border-color: transparent;
      background: var(--tile);
    }
    select {
      flex: 9 4.5em;
      max-width: max-content;
      height: 2.5em;
      text-overflow: ellipsis;
    }
    button {
      flex: none;
      width: 2.125em;
      height: 2.125em;
      padding: 0;
      border-radius: 2em;
    }
  }

  @container (width > 36em) {
    .window {
      --natural: clamp(30.5em, (100cqw - var(--panel) - 3.5em) / var(--ratio) + 5.25em, 38em);
      --least: 19em;
    }
  }
  @container game (width > 36em) {
    .layout {
      --overhang: 0px;
      --board: min(100cqw - 20.5em, (100cqh - 1em) * var(--ratio));
      display: grid;
      grid-template: 'stage head' auto 'stage panel' minmax(0, 1fr) / var(--board) minmax(0, 24em);
      justify-content: center;
      gap: 0.4em 0.75em;
      padding: 0.5em;
    }
    .head {
      grid-area: head;
    }
    .stage {
      grid-area: stage;
    }
    #panel {
      grid-area: panel;
      grid-template-rows: minmax(2.6em, 1fr);
    }
    /* The controls keep their places, while the status is only as tall as its sentences. */
    .status {
      align-self: center;
      min-height: 0;
      max-height: 100%;
      overflow: auto;
    }
  }
  @container game (width > 36em) and (height > 30em) {
    .layout {
      --board: min(100cqw - var(--panel) - 3.5em, (100cqh - 5.25em) * var(--ratio));
      grid-template-areas: 'head head' 'stage panel';
      gap: 0.875em 1.25em;
      padding: 0.625em 1.125em 1.125em;
    }
    .head > .toolbar {
      gap: 0.375em;
      padding-bottom: 0.375em;
      border-bottom: 0.125em solid;
      strong {
        font-size: 1.6em;
      }
    }
    #panel {
      gap: 0.625em;
    }
    .status {
      align-self: start;
      padding: 0.4em 0.6em;
      border-inline-start: 0.2em solid var(--accent);
      background: var(--tile);
      font-size: 1.05em;
      text-align: start;
      text-wrap: pretty;
    }
  }

  /* With no panel, the board has the frame to itself, under the toolbar. */
  .frame.bare .window {
    --natural: min(38em, (100cqw - 1.25em) / var(--ratio) + 4em);
    --least: 12em;
  }
  .frame.bare .layout {
    --overhang: 0px;
    display: flex;
    gap: 0.4em;
  }
  .frame.bare #panel {
    position: absolute;
    > .contents {
      display: none;
    }
  }

  /* Everything is measured in em, so this scales the whole game. */
  .frame:fullscreen {
    overflow: auto;
    border: 0;
    border-radius: 0;
    font-size: max(15px, 2.8vmin);
    .window {
      height: 100%;
    }
  }
  .readonly :is(#panel, .card) button:not(.aside),
  .readonly :is(input, select, .dateline) {
    display: none;
  }
  .readonly :is([part~='board'], .below) {
    pointer-events: none;
  }
`;
