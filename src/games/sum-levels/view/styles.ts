import { css } from 'lit';

export const styles = css`
  .frame {
    --tone-light: #b0470b;
    --tone-dark: #ffab6b;
    --rest: 18em;
  }
  .board {
    container-type: size;
    width: min(100cqw, 140cqh);
    height: min(100cqw, 100cqh);
    aspect-ratio: auto;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 1%;
    > svg {
      position: absolute;
      z-index: 1;
      width: 100%;
      height: 100%;
      fill: none;
      stroke: var(--verdict, var(--accent));
      stroke-width: 0.375em;
      stroke-linejoin: round;
      pointer-events: none;
    }
    polyline {
      vector-effect: non-scaling-stroke;
    }
  }
  /* Many fonts lack a minus sign. This has the browser find one before Start, which it would slow. */
  .idle::after,
  .idle > ::after {
    content: '−';
    position: absolute;
    visibility: hidden;
  }
  .right {
    --verdict: var(--green);
  }
  .short {
    --verdict: var(--soft);
  }
  .wrong {
    --verdict: var(--error);
  }
  .level {
    --size: min(72cqh / var(--levels) + 6px, 78cqw / var(--choices) + 4px, 26cqh);
    --width: min(max(var(--size), var(--digits) * var(--size) * 0.27), 96cqw / var(--choices));
    /* The row sizes its numbers: container units on each would make restyling ten times slower. */
    display: grid;
    grid-template: max(var(--size), 24px) / repeat(var(--choices), max(var(--width), 24px));
    place-content: center space-around;
    border: 2px solid transparent;
    border-radius: calc(var(--round) * 1.5);
    background: var(--tile);
    font-size: min(var(--size) * 0.46, (var(--width) - 4px) * 1.33 / var(--digits));
    &.open {
      border-color: var(--accent);
      background: var(--tint);
    }
    > * {
      z-index: 2;
      min-height: 0;
      padding: 0;
      border: 2px solid var(--line);
      border-radius: 9em;
      font-weight: 700;
    }
    > :enabled {
      border-color: var(--ink);
      box-shadow: 0 3px var(--line);
    }
    > :disabled {
      color: var(--soft);
      opacity: 1;
    }
    > [aria-pressed='true'] {
      /* A ring marks it, and not a fill: a page may colour every number's text or ground alone. */
      border: 3px solid var(--verdict, var(--accent));
      background: color-mix(in srgb, var(--verdict, var(--accent)) 16%, var(--paper));
      color: var(--ink);
      box-shadow: 0 0 0 max(2px, 0.1em) var(--verdict, var(--accent));
    }
  }
  .fraction {
    display: inline-grid;
    font-size: 0.72em;
    line-height: 1.05;
    vertical-align: middle;
    > :last-child {
      border-top: 0.1em solid;
    }
  }
  .sum {
    direction: ltr;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    min-height: calc(2.375em / var(--sum-type));
    font-size: calc(var(--sum-type) * 1em);
    font-weight: 700;
  }
  .box {
    min-width: max(1.9em, var(--digits) * 1ch + 0.5em);
    height: 1.9em;
    border: 2px dashed var(--line);
    border-radius: var(--round);
    display: flex;
    align-items: center;
    justify-content: center;
    &.full {
      border: 2px solid var(--verdict, var(--accent));
    }
  }
  .equals {
    width: 0.8em;
    text-align: center;
  }
  .urged {
    background: var(--accent);
    color: var(--on-accent);
  }
  .target {
    border: 2px solid var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  .goal {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
    height: 2.6em;
    border-radius: var(--round);
    background: var(--verdict, var(--tint));
    > * {
      font-size: 1.6em;
      font-weight: 800;
      line-height: 1;
    }
    strong {
      color: var(--paper);
    }
  }
  .actions {
    flex-wrap: wrap;
    align-content: end;
    > button {
      flex: 1;
      padding: 0 2px;
    }
    > .primary {
      flex: 1.3;
    }
  }
  .ending {
    max-height: 22cqh;
    overflow: auto;
  }
  .rounds {
    font-size: 0.85em;
    div {
      display: flex;
      gap: 2px;
    }
    i {
      flex: 1;
      height: 0.5em;
      border: 1px solid var(--line);
      border-radius: 4px;
    }
    .first {
      border: 0.25em solid var(--green);
    }
    .later {
      border: 2px dotted var(--error);
    }
  }
  .misses {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    padding: 0;
    list-style: none;
    li {
      padding: 0.1em 0.5em;
      border-radius: var(--round);
      background: var(--tint);
      font-weight: 700;
    }
  }
  @container game (width > 36em) and (height > 30em) {
    .status {
      font-size: 1em;
    }
    .goal {
      flex-direction: column;
      height: 4.2em;
      b {
        font-size: 2.4em;
      }
      .fraction {
        font-size: 0.5em;
      }
    }
    .actions {
      min-height: 5.875em;
      > .primary {
        flex: 100%;
      }
    }
  }
`;
