import { css } from 'lit';

export const overlayStyles = css`
  .card,
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    max-height: 100%;
    padding: 0.75em;
    overflow: auto;
    border: 1px solid var(--soft);
    border-radius: calc(var(--round) * 1.5);
    background: var(--paper);
    /* A blurred shadow would take longer to paint than all that is on the card. */
    box-shadow: 0 0.25em #0002;
    animation: arrive 0.2s;
    &:focus-visible {
      outline-width: 2px;
      outline-offset: -2px;
    }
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
    color: var(--on-accent);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @keyframes arrive {
    from {
      scale: 0.9;
    }
  }
  .score {
    color: var(--accent);
    font-weight: 700;
  }
  .scrim {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
    background: #0006;
  }
  .sheet {
    /* It stays in view when only a part of the game is. */
    position: sticky;
    inset-block: 10px;
    width: 30em;
    max-height: min(100%, max(16em, var(--room) - 20px));
    overscroll-behavior: contain;
    ul {
      display: grid;
      gap: 0.5em;
      padding-inline: 1.2em 0;
      font-size: 0.94em;
    }
  }
  .confetti {
    position: absolute;
    z-index: 4;
    inset: 0;
    overflow: clip;
    pointer-events: none;
    i {
      position: absolute;
      left: calc(var(--i) * 12% + 7%);
      width: 0.5em;
      height: 0.8em;
      opacity: 0;
      background: hsl(calc(var(--i) * 47) 80% 55%);
      /* Each is drawn three times, which costs far less than three times as many moving things. */
      box-shadow:
        2.5em 1em #f6b92b,
        -1.5em 3em hsl(calc(var(--i) * 47 + 180) 80% 55%);
      animation: fall 1.3s calc(var(--j) * 90ms) ease-in;
    }
  }
  @keyframes fall {
    0%,
    80% {
      opacity: 1;
    }
    to {
      translate: calc((var(--j) - 4) * 0.6em) 100cqh;
      rotate: calc((var(--j) - 3.5) * 140deg);
    }
  }
`;
