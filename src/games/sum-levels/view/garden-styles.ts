import { css } from 'lit';

export const styles = css`
  .garden {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3em;
    .stage > & {
      width: 100cqw;
      height: 100cqh;
      aspect-ratio: auto;
    }
    .sheet > & {
      height: min(26em, 88cqw, var(--room) - 9em);
      min-height: 14em;
    }
  }
  .grown svg {
    width: 1.6em;
  }
  .garden,
  .grown {
    --hue: 150;
    svg {
      display: block;
      fill: oklch(0.63 0.17 var(--hue));
    }
    circle {
      fill: #ffd23f;
    }
    .seed {
      fill: none;
      stroke: var(--soft);
      stroke-width: 2;
    }
  }
  .beds {
    container-type: size;
    direction: ltr;
    display: flex;
    flex-wrap: wrap;
    place-content: space-evenly;
    table {
      /* Two beds stand side by side or one above the other, whichever makes them larger. */
      --cell: calc(min(100cqmin, 98cqmax / var(--beds)) / var(--side) - 0.1px);
      border-spacing: 0;
    }
    :is(th, td) {
      position: relative;
      width: var(--cell);
      height: var(--cell);
      padding: 0;
      line-height: 1;
    }
    th {
      font-size: calc(var(--cell) * 0.56);
      text-align: center;
    }
    td::before,
    svg {
      position: absolute;
      inset: 4%;
      width: 92%;
      height: 92%;
    }
    td::before {
      content: '';
      border-radius: 24%;
      background: color-mix(
        in srgb,
        oklch(0.72 0.15 var(--hue)) calc(var(--level) * 7%),
        var(--tile)
      );
      print-color-adjust: exact;
    }
    svg {
      padding: 5%;
    }
    /* A fact that this game does not ask has no plot, but keeps what it has grown elsewhere. */
    .other::before {
      scale: 0.25;
    }
    .new > svg {
      animation: bloom 0.45s calc(var(--wave) * 35ms) backwards;
    }
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.8em;
    font-size: 0.9em;
    span {
      display: flex;
      gap: 0.2em;
    }
    svg {
      width: 1.2em;
    }
  }
  /* The garden is what the player has come to see, so it makes room for the card. */
  #panel .card:has(.tomorrow) {
    position: relative;
    p,
    ul {
      font-size: 0.9em;
    }
  }
  #panel:has(.card:not([hidden]) .tomorrow) {
    grid-template-rows: minmax(0, 1fr);
    align-items: end;
    /* The card says the same. */
    > .status {
      position: absolute;
      opacity: 0;
    }
  }
  @keyframes bloom {
    from {
      scale: 0;
      rotate: -90deg;
    }
    70% {
      scale: 1.25;
    }
  }
  @media (forced-colors) {
    :is(.garden, .grown) svg {
      fill: CanvasText;
    }
  }
`;
