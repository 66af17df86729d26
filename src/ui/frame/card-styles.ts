import { css } from 'lit';

/** Cards, and the look that sheets share with them. */
export const cardStyles = css`
  .card,
  .sheet {
    max-height: 100%;
    padding: 0.75em;
    overflow: auto;
    border: 1px solid var(--soft);
    border-radius: calc(var(--round) * 1.5);
    background: var(--paper);
    /* A blurred shadow would take longer to paint than all that is on the card. */
    box-shadow: 0 0.25em #0002;
    animation: arrive 0.2s;
  }
  .card {
    position: absolute;
    z-index: 3;
    /* It may be scrolled to while it is still growing. */
    scroll-margin: 1em;
    text-align: center;
    .row {
      flex-wrap: wrap;
    }
    > strong {
      padding-inline: 1.2em;
      overflow-wrap: anywhere;
      font-size: 1.4em;
      font-weight: 800;
    }
  }
  /* Centred on the board. One that is too tall for that hangs down over the panel. */
  .stage .card {
    top: 50%;
    left: 50%;
    width: min(94%, 19em);
    max-height: calc(100% + var(--overhang));
    translate: -50% max(-50%, -50cqh);
  }
  /* Among the controls, a card covers those and leaves the board in view if it can. */
  #panel .card {
    inset: auto 0 0;
    max-height: calc(100cqh - 3.5em);
  }
  .aside {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    padding: 0 0.5em;
    border: 0;
    background: none;
  }
  /* The way back to a card takes the place of the game's title. */
  .toolbar > .recall {
    flex: 1 3.5em;
    overflow: hidden;
    padding: 0 0.5em;
    background: var(--accent);
    color: var(--paper);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @keyframes arrive {
    from {
      scale: 0.9;
    }
  }
`;
