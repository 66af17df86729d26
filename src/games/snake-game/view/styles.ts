import { css } from 'lit';

export const styles = css`
  :host {
    max-width: 992px;
  }
  .frame {
    --tone: var(--green);
    --ratio: calc(20 / 14);
    --rest: 19.5em;
  }
  :not(:fullscreen) > .window .board {
    max-width: 700px;
  }
  .board {
    border-radius: 4px;
    box-shadow: 0 0 0 1px var(--line);
    background: repeating-conic-gradient(var(--tint) 0 25%, var(--tile) 0 50%) 0 0 / var(--checks);
    &::after {
      content: '';
      position: absolute;
      inset: -3px;
      border: 2px dashed var(--soft);
      border-radius: 6px;
    }
    &.solid::after {
      border: 3px solid var(--ink);
    }
    &:focus-visible {
      outline-offset: 4px;
    }
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }
  /* A box that can scroll does not pass this on, so everything inside the frame needs its own. */
  .frame:focus-within .stage:has(.steerable),
  .frame:has(.holding),
  .frame:has(.holding) * {
    touch-action: none;
  }
  .wall {
    fill: color-mix(in srgb, var(--ink) 48%, var(--tint));
    stroke: color-mix(in srgb, var(--ink) 48%, var(--tint));
    stroke-width: 0.24;
  }
  .mortar {
    stroke: var(--tile);
    stroke-width: 0.04;
    opacity: 0.45;
  }
  .body,
  .skull {
    stroke: var(--green);
    stroke-width: 0.76;
  }
  .spots {
    stroke: #fff5;
    stroke-width: 0.3;
    stroke-dasharray: 0 1;
  }
  .skull {
    stroke-width: 1;
  }
  .leaf {
    fill: var(--green);
  }
  .eyes {
    stroke: #fff;
    stroke-width: 0.36;
  }
  .pupils {
    stroke: #111;
    stroke-width: 0.18;
  }
  .apple {
    fill: var(--red);
  }
  .ring {
    stroke: var(--ink);
    stroke-width: 0.12;
  }
  :is(.dazed, .happy) .pupils {
    stroke-width: 0.06;
  }
  .tongue {
    stroke: var(--red);
    stroke-width: 0.08;
  }
  .crash {
    fill: var(--yellow);
    stroke: var(--error);
    stroke-width: 0.1;
  }
  .start {
    position: absolute;
    z-index: 1;
    top: 50%;
    left: 50%;
    padding-inline: 2em;
    /* The snake is the button's own colour, and may lie under it. */
    border: 4px solid var(--paper);
    background-clip: padding-box;
    translate: -50% -50%;
    &.raised {
      top: max(20%, 1.5em);
    }
  }
  .tally {
    flex: auto;
    padding: 4px 2px;
    border-radius: var(--round);
    background: var(--tile);
    font-size: 0.85em;
    text-align: center;
    b {
      display: block;
      font-size: 1.6em;
    }
  }
  .scores > button {
    flex: 0 1 2.75em;
    align-self: stretch;
  }
  .pad {
    direction: ltr;
    display: grid;
    grid-template: 3.25em 3.25em / repeat(3, minmax(0, 5.25em));
    justify-content: center;
    gap: 6px;
    button {
      background: var(--tint);
    }
  }
  .north {
    grid-area: 1 / 2;
  }
  .east {
    grid-area: 2 / 3;
    --facing: 90deg;
  }
  .south {
    grid-area: 2 / 2;
    --facing: 180deg;
  }
  .west {
    grid-area: 2 / 1;
    --facing: 270deg;
  }
  .pad .icon {
    rotate: var(--facing);
  }
`;
