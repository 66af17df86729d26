import { css } from 'lit';

export const benchStyles = css`
  .bench {
    --size: 2.1em;
    --band: color-mix(in srgb, #f6b92b 36%, var(--paper));
    position: relative;
    display: grid;
    grid-template: 5.9em auto auto / minmax(0, 1fr);
    gap: 0.4em;
    -webkit-user-select: none;
    user-select: none;
    &[inert] {
      opacity: 0.5;
    }
  }
  .tray {
    position: relative;
    flex-wrap: wrap;
    align-content: start;
    gap: 2px 0;
    padding: 3px 4px;
    border: 1px solid var(--line);
    border-radius: var(--round);
    background: var(--tile);
    &:focus-visible {
      outline-width: 2px;
      outline-offset: -1px;
    }
  }
  .piece {
    position: relative;
    padding: 0.25em 2px;
    cursor: grab;
    touch-action: none;
  }
  .crowded {
    --size: 1.5em;
    .piece {
      padding-block: 0.14em;
      touch-action: pan-y;
    }
  }
  /* A repeat is a band behind its tiles, and one inside it is a darker band. */
  .depth-1,
  .depth-2 {
    background: var(--band);
  }
  .depth-2::before {
    content: '';
    position: absolute;
    inset: 2px 0;
    background: color-mix(in srgb, #f08a1c 55%, var(--paper));
  }
  .depth-1.repeat,
  .depth-2.repeat::before {
    border-radius: 0.7em 0 0 0.7em;
  }
  .depth-1.end,
  .depth-2.end::before {
    border-radius: 0 0.7em 0.7em 0;
  }
  .tile {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--round) * 0.8);
    font-weight: 800;
    .icon {
      width: calc(var(--size) * 0.68);
    }
  }
  .tile,
  .source {
    &.forward {
      --face: var(--green);
    }
    &.left {
      --face: var(--blue);
    }
    &.right {
      --face: color-mix(in oklab, var(--red) 60%, var(--blue));
    }
    &:is(.forward, .left, .right) {
      border-color: transparent;
      background: var(--face);
      color: var(--paper);
    }
    .icon {
      stroke-width: 2.8;
    }
  }
  .tile.repeat {
    width: max(var(--size), 1.9em);
  }
  .tile:is(.end, .flag) {
    width: 20px;
  }
  .flag {
    color: var(--soft);
  }
  .source.repeat,
  .carried:is(.repeat, .end),
  .times:enabled {
    background: var(--band);
  }
  .caret::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0 -1.5px 0 auto;
    border-right: 3px solid var(--ink);
    border-radius: 2px;
  }
  .playing .caret::after {
    content: none;
  }
  .playing .piece:not(.running, .repeat) .tile,
  .lifted .tile,
  .astray {
    opacity: 0.45;
  }
  :is(.running, .crashed) > .tile {
    z-index: 2;
    outline: 3px solid var(--ink);
    outline-offset: 1px;
  }
  .crashed > .tile {
    outline-color: var(--error);
    &::after {
      content: '!';
      position: absolute;
      top: -0.45em;
      right: -0.55em;
      width: 1.3em;
      border-radius: 50%;
      background: var(--error);
      color: var(--paper);
      font-size: 0.8em;
      text-align: center;
    }
  }
  .carried {
    position: absolute;
    z-index: 4;
    box-shadow: 0 0.2em #0003;
    translate: -50% -90%;
    scale: 1.2;
    pointer-events: none;
  }
  .palette {
    direction: ltr;
    > button {
      flex: 3 0 0;
      padding: 0;
    }
    > .source {
      flex-grow: 4;
      touch-action: none;
    }
  }
  .actions > button {
    flex: 2 1 0;
    padding: 0 0.2em;
    &[title] {
      flex: 0 1 2.2em;
      min-width: 0;
    }
    &:not([title]) {
      font-size: 0.94em;
    }
    &.primary {
      flex-grow: 2.5;
    }
  }

  /* Beside the board, the tray takes all the height that is left. */
  @container game (width > 36em) {
    #panel:has(.bench) {
      grid-template-rows: 3.7em minmax(0, 1fr);
    }
    .bench {
      grid-template-rows: minmax(0, 1fr) auto auto;
    }
  }
  @container game (width > 36em) and (height > 30em) {
    #panel:has(.bench) {
      grid-template-rows: 8em minmax(0, 1fr);
    }
    .tray {
      --size: 2.5em;
    }
    .crowded {
      --size: 1.9em;
    }
  }
  @media (forced-colors) {
    .tile:not(.flag) {
      border: 1px solid;
    }
  }
`;
