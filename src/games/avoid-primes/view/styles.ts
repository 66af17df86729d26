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
    grid-template: repeat(10, 1fr) / repeat(10, 1fr);
    gap: 2px;
    font-size: 3.9cqw;
    > div {
      position: relative;
      display: grid;
      place-items: center;
      border: 1px solid transparent;
      border-radius: 18%;
      background: var(--tile);
      font-weight: 600;
      &.shaded {
        background: var(--tint);
      }
      &:last-child {
        background: var(--accent);
        color: var(--paper);
      }
      &.prime {
        border: 1px dashed var(--red);
        background: var(--paper);
        color: var(--red);
        text-decoration: line-through;
      }
      &:not([data-signs='']) {
        outline: 2px solid var(--ink);
        &::after {
          content: attr(data-signs);
          position: absolute;
          z-index: 3;
          top: -0.6em;
          left: -0.4em;
          padding: 0 0.25em 0.1em;
          border-radius: 1em;
          background: var(--ink);
          color: var(--paper);
          font-size: max(1em, 14px);
          line-height: 1;
        }
      }
      /* A class, for WebKit does not restyle a :has() here when the pawn leaves. */
      &.taken > :first-child {
        z-index: 2;
        color: var(--paper);
        forced-color-adjust: none;
      }
    }
    .pawn {
      position: absolute;
      z-index: 1;
      inset: -10%;
      &:not(.player_1, .player_2) {
        visibility: hidden;
      }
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
  .throw > b {
    width: 0.7em;
    font-size: 1.3em;
    text-align: center;
  }
  input {
    border-color: var(--soft);
    font-size: 1.3em;
    text-align: center;
  }
  .operators > button {
    height: 3.5em;
    padding: 0 2px;
    font-size: 0.85em;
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
    &::after {
      content: attr(data-landing);
      display: block;
      font-size: 0.5em;
    }
  }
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
    .red {
      opacity: 0.15;
    }
    .green {
      opacity: 0.6;
    }
    .even,
    .line,
    circle {
      stroke: currentColor;
      stroke-linejoin: round;
    }
    .even {
      stroke-dasharray: 2 4;
    }
    circle {
      fill: var(--paper);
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
    .throw {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.75em 0.5em;
      padding-top: 0.5em;
      .dice {
        font-size: 2.4em;
      }
      > :is(button, input) {
        flex: 0 0 100%;
        height: 3em;
      }
      > input {
        height: calc(3em / 1.3);
      }
    }
  }
`;
