import { css } from 'lit';

export const styles = css`
  .frame {
    --tone-light: #6538b8;
    --tone-dark: #c0a5ff;
    --rest: 17.5em;
  }
  .board {
    container-type: inline-size;
  }
  #board {
    aspect-ratio: 1;
    display: grid;
    grid-template: repeat(10, minmax(0, 1fr)) / repeat(10, minmax(0, 1fr));
    gap: 2px;
    /* Under CSS zoom, WebKit enlarges a font in container units twice. */
    font-size: min(3.9cqw, 1.25em);
    font-weight: 600;
    line-height: calc(10cqw - 4px);
    text-align: center;
    /* There are a hundred of these, so each is a plain block until a pawn stands on it. */
    > * {
      border: 1px solid transparent;
      border-radius: min(var(--round) * 0.8, 40%);
      background: var(--tile);
    }
    > .shaded {
      background: var(--tint);
    }
    /* A page's ::part(square) may take every colour, so each state has a line of its own too. */
    > .goal:not(.taken) {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
      background: var(--accent);
      color: var(--on-accent);
    }
    > .prime {
      border: 1px dashed var(--error);
      background: var(--paper);
      color: var(--error);
      text-decoration: line-through;
    }
    /* A class, for WebKit does not restyle a :has() here when the pawn leaves. */
    > .taken {
      position: relative;
      > :first-child {
        position: relative;
        z-index: 2;
        color: var(--paper);
        forced-color-adjust: none;
      }
      .pawn {
        position: absolute;
        z-index: 1;
        inset: -10%;
      }
    }
    > :not(.taken) .pawn {
      display: none;
    }
  }
  .earlier {
    min-height: 2.6em;
    color: var(--soft);
    font-size: 0.8em;
    text-align: center;
    b {
      margin-inline-end: 0.3em;
      color: var(--color);
    }
  }
  .players {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 6px;
    > [id^='start'] {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 3px;
      height: 2.5em;
      border: 2px solid transparent;
      border-radius: var(--round);
      background: var(--tile);
      font-size: 0.85em;
      font-weight: 700;
    }
    > [aria-current='true'] {
      border: 2px solid var(--color);
      box-shadow: 0 3px var(--color);
    }
    .pawn {
      z-index: 2;
      width: 1.7em;
    }
    .empty .pawn {
      width: 1.2em;
    }
    span {
      order: 2;
    }
    > ::after {
      content: attr(data-name);
      font-weight: 400;
    }
  }
  #msg {
    align-self: center;
    width: 8.4em;
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 700;
    text-align: center;
    &.winner_msg_1 {
      color: var(--green);
    }
    &.winner_msg_2 {
      color: var(--red);
    }
  }
  .throw,
  .operators {
    direction: ltr;
  }
  .throw > :is(button, input) {
    flex: 1;
    width: 0;
    min-height: 0;
    align-self: stretch;
  }
  /* It is not hidden: Orca would lose its place, and take a typed digit for a shortcut. */
  .throw > #roll.replaced {
    position: absolute;
    width: 2em;
    height: 2em;
    overflow: hidden;
    opacity: 0;
    font-size: inherit;
    pointer-events: none;
  }
  .throw > input {
    border-color: var(--soft);
    font-size: 1.3em;
    text-align: center;
  }
  .throw > b {
    width: 0.7em;
    font-size: 1.3em;
    text-align: center;
  }
  .row > .operator {
    flex: 1;
    height: 2em;
    min-height: 0;
    font-size: 1.4875em;
    &:enabled {
      border: 2px solid var(--accent);
      background: var(--tint);
    }
  }
  /* The review's. Were they to arrive with its code, the whole game would be styled again. */
  .chart {
    direction: ltr;
    font-size: 10.5px;
    text-anchor: middle;
    fill: currentColor;
    text {
      dominant-baseline: central;
    }
    path {
      fill: var(--color, none);
    }
    circle {
      fill: var(--paper);
    }
    .line {
      stroke: currentColor;
      stroke-linejoin: round;
    }
  }
  @container game (width > 36em) and (height > 30em) {
    .players {
      grid-template-columns: 1fr 1fr;
    }
    #msg {
      order: -1;
      grid-column: span 2;
      width: auto;
      font-size: 1.1em;
    }
  }
`;
