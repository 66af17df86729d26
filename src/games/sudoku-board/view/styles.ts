import { css } from 'lit';

export const styles = css`
  .spacer {
    --narrow: 630px;
    --wide: clamp(542px, 100cqw - 196px, 604px);
  }
  .frame {
    --tone: var(--blue);
    --lines: 4;
    --glow: color-mix(in srgb, var(--yellow) 18%, var(--paper));
  }
  .board {
    container-type: inline-size;
  }
  table {
    position: absolute;
    width: 100%;
    height: 100%;
    table-layout: fixed;
    border: 2px solid var(--ink);
    border-collapse: collapse;
    font-size: calc(60cqw / var(--size));
    &[inert] td > * {
      visibility: hidden;
    }
  }
  td {
    position: relative;
    height: calc(100% / var(--size));
    padding: 0;
    border: 1px solid var(--line);
    color: var(--accent);
    background-clip: padding-box;
    cursor: pointer;
    touch-action: manipulation;
    > * {
      position: absolute;
      inset: 0;
      display: grid;
      place-items: center;
      line-height: 1;
    }
    > div {
      grid-template: repeat(var(--down), 1fr) / repeat(var(--across), 1fr);
      color: var(--soft);
      font-size: 0.48em;
    }
    &.edge {
      border-right: 2px solid var(--ink);
    }
    .edge > & {
      border-bottom: 2px solid var(--ink);
    }
    &.given {
      color: var(--ink);
      font-weight: 700;
    }
    &.peer {
      background-color: var(--tile);
    }
    &.same,
    &.chosen {
      background-color: color-mix(in srgb, var(--accent) 18%, var(--paper));
    }
    &.look {
      background-color: var(--glow);
    }
    &.lit {
      background-color: var(--glow);
      box-shadow: inset 0 0 0 2px var(--yellow);
    }
    &.chosen {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
    &:focus-visible {
      z-index: 1;
      outline-width: 4px;
      outline-offset: -2px;
    }
    /* A corner flag as well as the colour. */
    &[aria-invalid='true'] {
      background-color: color-mix(in srgb, var(--red) 9%, var(--paper));
      color: var(--red);
      &::after {
        content: '';
        position: absolute;
        top: 0;
        right: 0;
        border: 0.2em solid;
        clip-path: polygon(0 0, 100% 0, 100% 100%);
      }
    }
    i {
      width: 1.1em;
      border-radius: 50%;
      font-style: normal;
      text-align: center;
      &.same {
        color: var(--ink);
        font-weight: 800;
      }
      &:is(.lit, .gone) {
        z-index: 3;
        scale: 1.2;
      }
      &.lit {
        background: var(--ink);
        color: var(--paper);
      }
      &.hollow {
        background: var(--paper);
        color: var(--ink);
        outline: 1px solid;
        outline-offset: -1px;
      }
      &.gone {
        background: none;
        color: var(--red);
        font-weight: 800;
        text-decoration: line-through;
      }
    }
  }
  .chain {
    position: absolute;
    z-index: 2;
    inset: 1px;
    pointer-events: none;
    path {
      fill: none;
      stroke: var(--accent);
      stroke-width: 0.05;
    }
    .groups {
      stroke-width: 0.3;
      opacity: 0.25;
    }
    text {
      fill: var(--accent);
      stroke: var(--paper);
      stroke-width: 0.1;
      paint-order: stroke;
      font-size: 0.36px;
      font-weight: 800;
      text-anchor: middle;
    }
  }
  .status {
    font-size: 0.88em;
  }
  [role='timer'] {
    min-width: 2.9em;
    font-size: 0.9em;
    text-align: end;
  }
  .desk {
    position: relative;
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    &[inert] {
      opacity: 0.4;
    }
  }
  #panel .card {
    inset: auto 0 0;
    width: auto;
    min-height: 100%;
    align-content: center;
    box-shadow: none;
  }
  .keypad,
  .tools {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    gap: 3px;
    button {
      padding: 0;
      border-color: transparent;
    }
  }
  .keypad {
    direction: ltr;
    button {
      height: 50px;
      background: var(--tint);
      color: var(--accent);
      font-size: 1.45em;
      &::after {
        content: attr(data-left);
        display: block;
        color: var(--soft);
        font-size: 0.45em;
        font-weight: 400;
      }
    }
    .used {
      border: 1px dashed var(--line);
      background: none;
      color: var(--soft);
      text-decoration: line-through;
    }
  }
  .noting button {
    border: 1px solid var(--line);
    background: none;
    color: var(--ink);
    font-weight: 400;
    font-style: italic;
  }
  .tools {
    grid-auto-columns: auto;
    button {
      min-width: min-content;
      font-size: 0.72em;
    }
    [aria-pressed='true'] {
      border: 1px double;
      background: var(--ink);
      color: var(--paper);
    }
  }
  .actions > button {
    min-height: 40px;
    padding: 0 2px;
    font-size: 0.82em;
    &.primary {
      flex: 0 0 28%;
    }
  }
  @container (width > 36em) {
    .layout {
      --lines: 7;
    }
    .status {
      --inset: 7px;
      font-size: 0.94em;
    }
    .keypad {
      grid-auto-flow: row;
      grid-template-columns: repeat(3, 1fr);
      gap: 4px;
      button {
        height: 44px;
      }
      &.size-4 {
        grid-template-columns: 1fr 1fr;
      }
    }
    /* Room for an icon and two lines, for a label that only just fits may wrap at any redraw. */
    .tools button {
      min-height: calc(24px + 2.2em);
    }
    .actions {
      flex-wrap: wrap;
      > button.primary {
        flex: 100%;
        font-size: 1em;
      }
    }
  }
  @media print {
    .frame {
      --ink: #000;
      --paper: #fff;
      --accent: #444;
      border: 0;
      break-inside: avoid;
    }
    .layout {
      --tallest: 15cm;
      display: block;
    }
    #panel,
    .toolbar > :not(strong),
    .card,
    .scrim,
    .chain,
    td::after,
    td > div {
      display: none;
    }
    table td[class] {
      outline: 0;
      background: none;
      box-shadow: none;
    }
    table[inert] td > * {
      visibility: visible;
    }
  }
`;
