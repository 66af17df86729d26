import { css } from 'lit';

export const gardenStyles = css`
  .plot {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
  }
  .toolbar > button.finish {
    width: auto;
    padding: 0 0.8em;
  }

  .signpost {
    align-items: stretch;
    > .levels {
      display: flex;
      align-items: center;
      gap: 0.4em;
      min-height: 2.25em;
      text-align: start;
      &::after {
        content: '';
        flex: none;
        width: 0.45em;
        height: 0.45em;
        margin: 0 0.2em 0.2em;
        border: solid;
        border-width: 0 2px 2px 0;
        rotate: 45deg;
      }
      &:disabled {
        border-color: transparent;
        opacity: 1;
        &::after {
          content: none;
        }
      }
    }
    .name {
      flex: 1;
      font-size: 0.94em;
    }
  }
  .name b {
    color: var(--accent);
  }
  .count {
    flex: none;
    align-content: center;
    min-width: 6.2em;
    padding: 0 0.5em;
    border-radius: var(--round);
    background: var(--tile);
    font-size: 0.85em;
    text-align: center;
    b {
      /* Room for another digit, so that laying a tenth tile moves nothing. */
      display: inline-block;
      min-width: 4ch;
      font-size: 1.2em;
    }
    &.over {
      background: color-mix(in srgb, var(--yellow) 28%, var(--paper));
    }
  }
  .stars {
    display: flex;
    flex: none;
    svg {
      width: 1em;
      fill: none;
      stroke: var(--soft);
      stroke-width: 1.5;
      stroke-linejoin: round;
    }
    .earned {
      fill: #f6b92b;
      stroke: #9a6700;
    }
  }
  /* It clears itself away, and is never there where nothing is animated. */
  .prize {
    position: absolute;
    inset: 0;
    align-items: center;
    justify-content: center;
    font-size: 24cqmin;
    pointer-events: none;
    svg {
      opacity: 0;
      animation: prize 1.8s;
    }
    :not(.earned, path) {
      fill: var(--paper);
    }
    svg:nth-child(2) {
      translate: 0 -25%;
      animation-delay: 0.18s;
    }
    svg:nth-child(3) {
      animation-delay: 0.36s;
    }
  }
  @keyframes prize {
    0% {
      scale: 0;
      rotate: -70deg;
    }
    14% {
      scale: 1.25;
    }
    14%,
    80% {
      opacity: 1;
    }
    24% {
      scale: 1;
      rotate: 0deg;
    }
  }

  /* It stays as it is, whatever the shape of the level in it. */
  .garden {
    container-type: size;
    direction: ltr;
    position: relative;
    display: flex;
    width: 100%;
    aspect-ratio: auto;
    margin: 0;
  }
  .garden > .lawn {
    position: relative;
    width: min(100cqw - 6px, (100cqh - 6px) * var(--cols) / var(--rows), var(--cols) * 5.5em);
    aspect-ratio: var(--cols) / var(--rows);
    margin: auto;
    &::after {
      border: 3px solid var(--ink);
    }
  }
  .trail {
    stroke: var(--green);
    stroke-width: 0.14;
    stroke-dasharray: 0 0.25;
    opacity: 0.7;
    &.old {
      stroke: var(--soft);
      opacity: 0.5;
    }
  }
  .crumbs {
    stroke: var(--red);
    stroke-width: 0.16;
    stroke-dasharray: 0 0.3927;
    opacity: 0;
    animation: crumbs 0.5s ease-out;
  }
  @keyframes crumbs {
    0%,
    50% {
      opacity: 1;
    }
    100% {
      scale: 1.9;
    }
  }
  .level-list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5em, 1fr));
    gap: 0.4em;
    padding: 4px;
  }
  .level {
    display: grid;
    grid-template: 4em 1fr auto / minmax(0, 1fr);
    justify-items: center;
    gap: 0.2em;
    padding: 0.3em;
    .name {
      font-size: 0.75em;
      overflow-wrap: anywhere;
    }
    .lawn::after {
      content: none;
    }
    &.current {
      border-color: var(--accent);
      background: var(--tint);
    }
  }
`;
