import { css } from 'lit';

export const styles = css`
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
