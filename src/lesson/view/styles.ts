import { css } from 'lit';

/** The lesson's own boxes are small frames, so they take the games' tokens and controls. */
export const lessonStyles = css`
  :host {
    --lesson-height: var(--game-max-height, 100svh);
    display: block;
    width: 100%;
    max-width: 800px;
  }
  .frame {
    --tone: var(--blue);
    font-size: max(1em, 15px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 20px;
    padding: 8px 10px;
  }
  .shown {
    margin: 8px 0;
    outline: 0;
    /* In a lower window the game needs all the height, and the list of steps scrolls away. */
    @media (height > 30em) {
      --game-max-height: calc(var(--lesson-height) - 4em);
    }
  }

  .stops {
    display: flex;
    flex: 3 1 auto;
    flex-wrap: wrap;
    gap: 4px;
    button {
      position: relative;
      width: 2.3em;
      min-height: 36px;
      padding: 0;
      background: var(--tile);
    }
    .stepBegun {
      border-color: var(--accent);
      border-style: dashed;
    }
    .stepDone {
      border-color: var(--green);
      .icon {
        position: absolute;
        inset-block-start: -5px;
        inset-inline-end: -3px;
        width: 15px;
        padding: 2px;
        border-radius: 50%;
        background: var(--green);
        color: var(--paper);
        stroke-width: 4;
      }
    }
    [aria-current] {
      border-color: transparent;
      background: var(--accent);
      color: var(--on-accent);
      text-decoration: underline 2px;
      text-underline-offset: 3px;
      @media (forced-colors) {
        border: 3px solid Highlight;
      }
    }
  }

  /* A bar that fills with the score, and has a notch at the pass mark. */
  .score {
    display: flex;
    flex: 1 1 18em;
    flex-wrap: wrap;
    justify-content: space-between;
    position: relative;
    gap: 4px 1em;
    font-size: 0.88em;
    --towards: right;
    [dir='rtl'] > & {
      --towards: left;
    }
    .minimum {
      order: 1;
      width: 100%;
    }
    &::after {
      content: '';
      width: 100%;
      height: 8px;
      border-radius: 4px;
      background:
        linear-gradient(
          to var(--towards),
          #0000 calc(var(--mark) * 1% - 2px),
          var(--ink) 0 calc(var(--mark) * 1% + 1px),
          #0000 0
        ),
        linear-gradient(to var(--towards), var(--accent) calc(var(--score) * 100%), var(--line) 0);
    }
  }

  .other-day {
    width: 100%;
    button {
      width: 100%;
    }
  }

  .verdict {
    font-weight: 700;
  }
  slot[name] {
    display: block;
  }
  .verdict:not(:empty),
  slot[name]::slotted(*) {
    margin-bottom: 8px;
  }

  [part='summary'] {
    display: block;
    strong {
      font-size: 1.4em;
      font-weight: 800;
    }
    ol {
      margin-top: 6px;
      padding: 0;
      > li {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 12px;
        padding: 8px 0;
        border-top: 1px solid var(--line);
      }
    }
    li > p {
      display: grid;
      flex: 1;
    }
    details {
      width: 100%;
      color: var(--soft);
      li {
        margin-bottom: 6px;
        overflow-wrap: anywhere;
      }
      bdi {
        color: var(--ink);
      }
      div > bdi {
        display: inline-block;
      }
    }
    summary {
      padding: 4px 0;
    }
  }

  [part='footer'] {
    display: block;
    .verdict {
      text-align: center;
    }
    .turn {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    button {
      flex: 0 1 8em;
      min-width: auto;
    }
    span {
      flex: auto;
      overflow-wrap: anywhere;
      color: var(--soft);
      text-align: center;
    }
  }
`;
