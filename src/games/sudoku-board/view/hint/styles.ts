import { css } from 'lit';

export const styles = css`
  /* A shadow, and not a background, which a page's own colour for cells would replace. */
  .board td:is(.look, .lit) {
    --wash: inset 0 0 0 4em color-mix(in srgb, var(--yellow) 18%, transparent);
    background-color: transparent;
    box-shadow: var(--wash);
  }
  .board td.lit {
    box-shadow:
      inset 0 0 0 2px var(--yellow),
      var(--wash);
  }
  .later > span {
    opacity: 0.25;
  }
  td > .marks {
    grid-template: repeat(var(--down), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
    place-items: center;
    i {
      min-width: 1.1em;
      border-radius: 1em;
      text-align: center;
      /* A candidate that the player has not noted stays in italics. */
      &:is(.noted, .lit, .hollow) {
        font-style: normal;
      }
      &:is(.lit, .hollow, .gone) {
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
      &:is(.gone, .earlier) {
        text-decoration: line-through;
        text-decoration-thickness: 0.15em;
      }
      &.gone {
        color: var(--error);
        font-weight: 800;
      }
    }
  }
  .chain {
    z-index: 2;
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
  @media (forced-colors) {
    .board td.lit > span {
      outline: 2px dotted;
    }
    td > .marks .lit {
      outline: 2px solid;
    }
  }
  @media print {
    .chain {
      display: none;
    }
  }
`;
