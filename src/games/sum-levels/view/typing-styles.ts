import { css } from 'lit';

export const styles = css`
  .slate {
    container-type: size;
    width: 100cqw;
    height: 100cqh;
    aspect-ratio: auto;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto minmax(0, 0.25fr) / minmax(0, 1fr);
    padding: 0.5em 0.75em;
    border-radius: calc(var(--round) * 1.5);
    background: var(--tile);
  }
  .above {
    grid-row: 2;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .last {
    place-self: end center;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-bottom: 4cqh;
    color: var(--soft);
    font-size: clamp(1em, 6cqmin, 1.5em);
    font-weight: 700;
    .icon {
      flex: none;
      color: var(--green);
      stroke-width: 3.5;
    }
  }
  .question {
    grid-row: 3;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.22em;
    font-size: clamp(1em, 128cqw / var(--width), 20cqh);
    font-weight: 800;
    text-align: center;
  }
  .answer {
    display: grid;
    place-items: center;
    min-width: calc(var(--room) * 1ch);
    min-height: 1.4em;
    border: 2px solid var(--verdict, var(--line));
    border-radius: var(--round);
    background: var(--paper);
    input {
      width: calc(var(--room) * 1ch);
      min-height: 1.4em;
      padding: 0;
      border: 0;
      font-weight: inherit;
      text-align: center;
      caret-color: var(--accent);
      border-radius: calc(var(--round) - 3px);
      outline-color: var(--verdict, var(--accent));
      outline-offset: 0;
    }
    ::placeholder {
      color: var(--soft);
      font-weight: 400;
    }
  }
  .idle > .question {
    color: var(--soft);
  }
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding-block: 2cqh;
    svg {
      width: 100%;
      height: 100%;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    text {
      fill: currentColor;
      font-weight: 700;
      text-anchor: middle;
    }
    .one {
      fill: var(--accent);
    }
    .other {
      fill: var(--paper);
      stroke: var(--blue);
      stroke-width: 1.6;
    }
    .line {
      stroke: var(--soft);
      stroke-width: 0.6;
    }
    .hop {
      stroke: var(--accent);
      stroke-width: 1.2;
    }
    .area {
      fill: var(--tint);
    }
  }
  figcaption {
    color: var(--green);
    font-size: clamp(1em, 8cqmin, 2em);
    font-weight: 800;
    text-align: center;
  }
  .keypad {
    direction: ltr;
    position: relative;
    display: grid;
    grid-template: repeat(4, 2.75em) / repeat(4, minmax(0, 1fr));
    gap: 0.3em;
    button {
      min-height: 0;
      padding: 0;
      box-shadow: 0 2px var(--line);
      font-size: 1.4em;
      font-weight: 700;
    }
    > div {
      grid-area: 4 / 1 / 5 / 4;
      display: flex;
      gap: inherit;
      > * {
        flex: 1;
      }
    }
    .erase {
      grid-area: 1 / 4;
      background: var(--tile);
    }
    .primary {
      grid-area: 2 / 4 / 5;
      stroke-width: 3;
    }
    /* It lies over the keys, so that nothing moves when they wake. */
    [part~='start'] {
      position: absolute;
      inset: 0;
      grid-area: 2 / 1 / 4 / 5;
      box-shadow: 0 0 0 0.2em var(--paper);
    }
  }
  /* With so much keypad, the status makes do with the two lines that its sentences need. */
  #panel:has(.keypad) {
    --lines: 2;
  }
  /* The card says the same, and would cut it in half. */
  #panel:has(.keypad):has(.card:not([hidden])) > .status {
    opacity: 0;
  }
  @container game (width > 36em) and (height > 30em) {
    .keypad {
      grid-template-rows: repeat(4, 4em);
    }
  }
`;
