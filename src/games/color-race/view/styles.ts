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
  .arrows {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--soft);
    stroke-width: 4;
    stroke-opacity: 0.5;
    stroke-linecap: round;
    pointer-events: none;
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
    /* On a large track a pawn overlaps its square, rather than shrink out of sight. */
    .pawn {
      position: absolute;
      width: max(62%, 1.1em);
    }
  }
  .square {
    scale: 0.93;
    border: 1px solid var(--line);
    border-radius: min(var(--round) * 1.2, 35%);
    background: var(--tile);
  }
  .home {
    border: 2px solid var(--color);
    background: color-mix(in srgb, var(--color) 16%, var(--paper));
    .pawn {
      width: 80%;
      opacity: 0.3;
    }
  }
  .runner {
    will-change: translate;
    .pawn {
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
    grid-template-columns: repeat(2, minmax(0, 1fr));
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
  .controls {
    > button {
      flex: 2;
      padding: 0;
    }
    > .finish {
      flex: 1;
      align-self: stretch;
      font-size: 0.85em;
      &:enabled {
        border: 2px solid var(--accent);
        background: var(--tint);
      }
    }
    > .small {
      flex: 0 0 2.5em;
      font-size: 1em;
    }
  }
  .chart {
    direction: ltr;
    display: block;
    fill: var(--soft);
    font-size: 10px;
    text-anchor: middle;
    @container (width > 24em) {
      font-size: 8px;
    }
    text {
      dominant-baseline: central;
    }
    .share {
      text-anchor: end;
    }
    .goal {
      fill: var(--accent);
      opacity: 0.2;
    }
    .grid {
      stroke: var(--line);
      stroke-width: 0.6;
    }
    .trace {
      fill: none;
      stroke: var(--color);
      stroke-width: 1.4;
      stroke-linejoin: round;
    }
    .end {
      fill: var(--color);
      stroke: var(--paper);
      stroke-width: 2;
    }
  }
  /* German's title is one long word. */
  @container game (width < 22em) {
    .head strong:lang(de) {
      font-size: 0.85em;
    }
    .dice ~ .small {
      flex-basis: 2em;
    }
  }
  .dice + .primary {
    font-size: 0.85em;
  }
  @container game (width > 36em) and (height > 30em) {
    .racers {
      grid-template-columns: minmax(0, 1fr);
      font-size: 0.94em;
    }
  }
`;
