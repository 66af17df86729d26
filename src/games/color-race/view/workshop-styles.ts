import { css } from 'lit';

export const styles = css`
  .workshop > .chart {
    width: calc(100% - 2 * var(--side) - 6px);
  }
  .loose-chart > .chart {
    height: 100%;
    margin: auto;
  }
  .workshop > .home {
    background: color-mix(in srgb, var(--color) 34%, var(--paper));
  }
  .route {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--color);
    stroke-width: 0.34;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.35;
    pointer-events: none;
  }
  .movable {
    z-index: 1;
    border-radius: 50%;
    cursor: grab;
    touch-action: none;
    transition: translate 0.1s;
    /* A ring says that the pawn can be picked up. */
    &:not(.shared)::before {
      content: '';
      width: 78%;
      aspect-ratio: 1;
      border: 2px solid var(--color);
      border-radius: 50%;
      background: var(--paper);
    }
    &:not(.shared) .pawn {
      width: max(48%, 0.9em);
    }
    b {
      position: absolute;
      right: -4%;
      bottom: -4%;
      min-width: 1.5em;
      padding-inline: 0.2em;
      border-radius: 1em;
      background: var(--ink);
      color: var(--paper);
      font-size: clamp(10px, 3.4cqw, 1em);
      text-align: center;
      pointer-events: none;
    }
    &.shared:not(.picked) b {
      display: none;
    }
    &:active {
      cursor: grabbing;
    }
    &.picked {
      z-index: 2;
      &::before {
        border-width: 4px;
      }
    }
    &:focus-visible {
      outline-offset: 0;
    }
  }
  .designs li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 2px 4px;
    padding: 1px 2px 2px;
    &::before {
      width: 1em;
      margin-inline-start: 2px;
    }
    span {
      white-space: nowrap;
    }
    .exact {
      font-weight: 700;
    }
    select,
    small {
      grid-column: 1 / -1;
      width: 100%;
      min-height: 2em;
      padding: 0;
      font-size: 0.94em;
      font-weight: 400;
    }
    .frame:not(.readonly) & small {
      display: none;
    }
  }
  .trials {
    gap: 4px;
    align-items: stretch;
    > button {
      flex: 3;
      min-height: 3.2em;
      padding: 0 2px;
      font-size: 0.82em;
    }
    > :first-child {
      flex: 2.2;
    }
  }
  .chances {
    b {
      height: calc(1.6em + var(--chance) * 4em);
      font-size: 0.9em;
    }
  }
  @container game (width > 36em) and (height > 30em) {
    .racers.designs {
      font-size: 0.85em;
    }
    .status:has(+ .contents > .designs) {
      font-size: 0.9em;
    }
    .trials {
      flex-wrap: wrap;
      > button {
        min-height: 2.6em;
      }
      > :last-child {
        flex-basis: 100%;
        min-height: 2.3em;
        font-size: 1em;
      }
    }
  }
`;
