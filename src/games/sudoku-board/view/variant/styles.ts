import { css } from 'lit';

export const styles = css`
  .scroller > .board {
    min-width: calc(var(--size) * var(--zoom) + 2px);
    overflow: hidden;
  }
  /* Notes keep clear of the dashed line and the sum. The hint's chain.ts follows these shares. */
  .caged {
    --notes-width: calc(var(--cell) * 0.78);
    --notes-height: calc(var(--cell) * 0.64);
    --notes-bottom: calc(var(--cell) * 0.09);
    --notes-size: 0.235;
    .digit {
      padding-top: 10%;
      font-size: 0.9em;
    }
  }
  .large {
    --notes-size: 0.25;
    .digit {
      font-size: 0.95em;
      letter-spacing: -0.06em;
    }
    /* Two-digit notes are too wide to keep places of their own, so they run on as a list. */
    .notes {
      display: block;
      padding: 0;
      overflow: hidden;
      align-content: center;
      line-height: 1;
      text-align: center;
      white-space: normal;
      word-spacing: 0.15em;
    }
    .marks {
      font-size: calc(var(--cell) * 0.19);
    }
  }
  .shape {
    fill: var(--ink);
    /* Dashes are slow to paint, so they are kept apart from the cells that change under them. */
    will-change: transform;
    path {
      fill: none;
    }
    .diagonals {
      fill: var(--ink);
      opacity: 0.17;
    }
    .cages {
      stroke: var(--soft);
      stroke-width: 0.025;
      stroke-dasharray: 0.06 0.04;
    }
    .lit {
      stroke: var(--accent);
      stroke-width: 0.045;
      stroke-linecap: round;
    }
    text {
      stroke: var(--paper);
      stroke-width: 3;
      stroke-linejoin: round;
      paint-order: stroke;
      font-size: 11px;
      font-weight: 700;
    }
  }
  .keypad.size-12,
  .keypad.size-16 {
    grid-auto-flow: row;
    grid-template-columns: repeat(var(--keys, 8), 1fr);
    button {
      min-height: 0;
      height: 2.1em;
      font-size: 1.1em;
    }
  }
  .size-12 {
    --keys: 6;
  }
  @container game (width > 36em) and (height > 30em) {
    .keypad.size-12,
    .keypad.size-16 {
      --keys: 6;
    }
  }
  @media (forced-colors) {
    .shape {
      --ink: CanvasText;
      --soft: CanvasText;
      --paper: Canvas;
      --accent: Highlight;
    }
  }
  @media print {
    .scroller > .board {
      min-width: 0;
    }
    .shape .lit {
      display: none;
    }
  }
`;
