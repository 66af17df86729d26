import { css } from 'lit';

export const styles = css`
  .frame {
    --tone-light: #0b6e78;
    --tone-dark: #62d0d9;
    --ratio: 1.4;
    --rest: 19.5em;
  }
  .yellow {
    --color: var(--yellow);
    --shape: polygon(50% 2%, 100% 92%, 0 92%);
  }
  .blue {
    --color: var(--blue);
    --shape: inset(9% round 14%);
  }
  .board {
    container-type: size;
    display: grid;
    place-items: center;
    .dice {
      width: 30cqmin;
      font-size: 16cqmin;
    }
  }
  .square,
  .runner {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    width: var(--side);
    aspect-ratio: 1;
    > * {
      position: absolute;
      width: 72%;
    }
  }
  .square {
    color: var(--soft);
    &::before {
      content: '';
      position: absolute;
      inset: 4%;
      border: 1px solid var(--line);
      border-radius: 20%;
      background: var(--tile);
    }
    .icon {
      width: 45%;
      opacity: 0.5;
      rotate: var(--heading);
    }
  }
  .home {
    &::before {
      border: 2px solid var(--color);
      background: color-mix(in srgb, var(--color) 16%, var(--paper));
    }
    .pawn {
      top: 12%;
      left: 12%;
      width: 76%;
      opacity: 0.3;
    }
  }
  .runner {
    filter: drop-shadow(0 0 1px var(--paper)) drop-shadow(0 2px 1px #0005);
    .pawn {
      width: 62%;
      transition: 0.3s;
    }
    &.up {
      z-index: 1;
    }
  }
  /* Pawns that share a square each take the corner of it that matches their home. */
  .shared .pawn {
    scale: 0.7;
    translate: var(--across, -33%) var(--down, -33%);
  }
  .shared:is(.red, .yellow) {
    --across: 33%;
  }
  .shared:is(.yellow, .blue) {
    --down: 33%;
  }
  .dice {
    color: var(--color);
    svg {
      width: 92%;
      stroke: currentColor;
      stroke-width: 0.75;
      stroke-linecap: round;
    }
  }
  .racers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
    padding: 0;
    font-size: 0.85em;
    li {
      gap: 4px;
      padding: 3px 4px;
      border: 2px solid transparent;
      border-radius: var(--round);
      background: var(--tile);
    }
    [aria-current='true'] {
      border-color: var(--color);
      box-shadow: 0 2px var(--color);
    }
    p {
      flex: 1;
    }
    b {
      display: block;
    }
    strong {
      width: 1ch;
      font-size: 1.3em;
    }
  }
  .controls > button:not(.primary) {
    flex: 0 0 2.5em;
  }
  .controls > button {
    flex: 1;
    padding: 0;
  }
  .dice + .primary {
    font-size: 0.85em;
  }
  .podium {
    direction: ltr;
    display: flex;
    align-items: end;
    gap: 4px;
    padding: 0;
    li {
      flex: 1;
      flex-direction: column;
      gap: 2px;
    }
    b {
      width: 100%;
      height: calc(4.4em - var(--rank) * 0.7em);
      border-top: 3px solid var(--color);
      background: color-mix(in srgb, var(--color) 18%, var(--paper));
    }
    li:nth-child(2) {
      order: -1;
    }
  }
  .lab {
    display: grid;
    gap: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
    font-size: 0.85em;
    table {
      width: 100%;
      border-spacing: 0 2px;
    }
    th,
    td {
      width: 4em;
      padding: 0;
      text-align: end;
    }
    /* The key to the marks on the bars. */
    th:last-child::before {
      content: '';
      margin-inline-end: 3px;
      border-left: 2px solid;
    }
    tr > :first-child {
      width: 5.8em;
      text-align: start;
    }
    button,
    select {
      min-height: 30px;
      font-size: 1em;
    }
    th button {
      width: 100%;
      min-height: 26px;
    }
    [aria-pressed='true'] {
      box-shadow: 0 0 0 2px var(--ink);
      background: var(--tint);
    }
    .runs {
      position: relative;
      p {
        position: absolute;
        z-index: 1;
        inset: 0;
        align-content: center;
        border-radius: var(--round);
        background: var(--tint);
        text-align: center;
      }
    }
    label {
      flex: 1;
      text-align: center;
    }
    .bar {
      position: relative;
      width: auto;
      > * {
        position: absolute;
        inset-inline-start: 6%;
        top: 20%;
        width: calc(var(--share) * 90%);
        height: 60%;
        background: var(--color);
        forced-color-adjust: none;
      }
      b {
        inset-inline-start: calc(6% + var(--exact) * 90%);
        top: 0;
        width: 2px;
        height: 100%;
        background: currentColor;
      }
    }
  }
  @container game (width > 36em) and (height > 30em) {
    .racers {
      grid-template-columns: 1fr;
      font-size: 0.94em;
    }
  }
  @container (width > 36em) {
    .lab {
      grid-template-columns: 3fr 2fr;
      font-size: 0.95em;
      table {
        grid-column: span 2;
      }
    }
  }
`;
