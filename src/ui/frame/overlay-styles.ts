import { css } from 'lit';

/** What is laid over a game: cards, sheets and confetti. */
export const overlayStyles = css`
  .card,
  .sheet {
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: calc(var(--round) * 1.5);
    background: var(--paper);
    box-shadow: 0 6px 24px #0003;
    animation: arrive 0.25s;
  }
  .card {
    position: absolute;
    z-index: 3;
    width: min(90%, 19em);
    text-align: center;
    .row {
      flex-wrap: wrap;
    }
    > strong {
      font-size: 1.4em;
      font-weight: 800;
    }
  }
  /* Centred, but a tall card hangs down over the controls rather than up over the toolbar. */
  .stage > .card {
    top: 50%;
    translate: 0 max(-50%, -7em);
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
    width: 30em;
    max-height: 100%;
    overflow: auto;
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
    pointer-events: none;
    i {
      position: absolute;
      left: calc(var(--i) * 4.1%);
      width: 8px;
      height: 13px;
      opacity: 0;
      background: hsl(calc(var(--i) * 47) 80% 55%);
      animation: fall 1.3s calc(var(--j) * 60ms) ease-in;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.9;
    }
  }
  @keyframes fall {
    0%,
    80% {
      opacity: 1;
    }
    to {
      translate: calc((var(--j) - 5) * 9px) 320px;
      rotate: calc(var(--j) * 90deg);
    }
  }
`;
