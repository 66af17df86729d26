import { css } from 'lit';

/** Pawns and dice. Each player has a shape as well as a colour. */
export const pieceStyles = css`
  .green,
  .player_1 {
    --color: var(--green);
    --shape: circle(46%);
  }
  .red,
  .player_2 {
    --color: var(--red);
    --shape: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
  .pawn,
  .marker::before {
    flex: none;
    aspect-ratio: 1;
    background: linear-gradient(150deg, #fff3, transparent 55%) var(--color);
    clip-path: var(--shape);
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .marker {
    display: flex;
    align-items: center;
    gap: 0.4em;
    &::before {
      content: '';
      width: 1.2em;
    }
  }
  .dice {
    flex: none;
    display: grid;
    place-items: center;
    width: 1.8em;
    aspect-ratio: 1;
    border: 2px solid;
    border-radius: min(var(--round) * 1.25, 30%);
    background: var(--paper);
    box-shadow: 0 3px var(--line);
    font-size: 1.6em;
    font-weight: 800;
  }
`;
