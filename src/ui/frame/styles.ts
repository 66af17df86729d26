import { css } from 'lit';

/** The tokens, the layout and the controls that make the five games one family. */
export const styles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 800px;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }

  /* Each game gives about its heights, so that what follows it in the page is not seen to jump. */
  .spacer:only-child {
    container-type: inline-size;
    &::before {
      content: '';
      display: block;
      height: var(--narrow);
      @container (width > 36em) {
        height: var(--wide);
      }
    }
  }

  .frame {
    --paper: var(--game-surface, light-dark(#fffdf8, #1a1c22));
    --ink: var(--game-text, light-dark(#1d2027, #f2f0ea));
    --accent: var(--game-accent, var(--tone));
    --green: var(--game-green, light-dark(#1a7a43, #5fd08e));
    --red: var(--game-red, light-dark(#c62b2b, #ff8d84));
    --yellow: var(--game-yellow, light-dark(#b97d00, #f6cb4c));
    --blue: var(--game-blue, light-dark(#2458cf, #8db3ff));
    --soft: color-mix(in srgb, var(--ink) 70%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 20%, var(--paper));
    --tile: color-mix(in srgb, var(--ink) 6%, var(--paper));
    --tint: color-mix(in srgb, var(--accent) 14%, var(--paper));
    --round: calc(var(--game-radius, 16px) / 2);
    container-type: inline-size;
    /* A container has no width of its own, which a float or a table cell would ask for. */
    contain-intrinsic-inline-size: 280px;
    position: relative;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--game-radius, 16px);
    background: var(--paper);
    color: var(--ink);
    /* The family is the page's. The rest of what a page passes down is set back to plain. */
    font-size: max(1em, 15px);
    font-style: normal;
    font-weight: 400;
    font-variant: tabular-nums;
    line-height: 1.3;
    letter-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    text-shadow: none;
    white-space: normal;
    word-break: normal;
    word-spacing: normal;
    -webkit-tap-highlight-color: transparent;
  }
  /* A page with no doctype resets these on tables. */
  table {
    color: inherit;
    font: inherit;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .frame:focus-visible,
  .card:focus-visible,
  .sheet:focus-visible {
    outline-width: 2px;
    outline-offset: -2px;
  }

  .layout,
  #panel,
  .card,
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .layout {
    padding: 8px 10px 10px;
  }
  .layout > :not(.stage, #panel) {
    grid-column: 1 / -1;
  }
  .toolbar,
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .row > button {
    flex: auto;
  }
  .toolbar {
    strong {
      flex: 1;
      font-size: 1.15em;
      font-weight: 800;
      line-height: 1.1;
    }
    button,
    select {
      min-height: 36px;
      border-color: transparent;
      background: var(--tile);
    }
    button {
      flex: none;
      width: 36px;
      padding: 0;
      border-radius: 50%;
    }
  }
  .stage {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
  }
  [part~='board'] {
    /* Boards read left to right in every language, and are never so tall as to hide the controls. */
    direction: ltr;
    position: relative;
    width: min(100%, var(--tallest, 330px) * var(--ratio, 1));
    aspect-ratio: var(--ratio, 1);
    -webkit-user-select: none;
    user-select: none;
  }
  #panel {
    position: relative;
    align-content: end;
    grid-template-rows: 1fr;
  }
  .status {
    min-height: calc(var(--lines, 2) * 1.3em + 2 * var(--inset, 0px));
    padding: var(--inset);
    align-content: center;
    text-align: center;
    text-wrap: balance;
    font-size: 0.94em;
  }
  .error {
    padding: 1em;
    border: 2px solid var(--red);
    border-radius: var(--round);
    overflow-wrap: anywhere;
  }

  button,
  select,
  input {
    min-width: 24px;
    min-height: 44px;
    padding: 0 0.6em;
    border: 1px solid var(--line);
    border-radius: var(--round);
    background: var(--paper);
    color: inherit;
    font: inherit;
    font-weight: 600;
    line-height: 1.1;
    touch-action: manipulation;
  }
  select {
    padding: 0 0.3em;
    font-size: 0.85em;
  }
  button:enabled {
    cursor: pointer;
    &:active {
      scale: 0.96;
    }
    @media (hover) {
      &:hover {
        border-color: var(--accent);
        box-shadow: 0 0 0 1px var(--accent);
      }
    }
  }
  button:disabled {
    opacity: 0.45;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--paper);
  }
  .icon {
    display: block;
    width: 22px;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @container (width > 36em) {
    .layout {
      --tallest: 540px;
      --lines: 5;
      grid-template-columns: minmax(0, 1fr) 14.5em;
      gap: 14px 20px;
      padding: 12px 18px 18px;
      > .toolbar {
        padding-bottom: 10px;
        border-bottom: 2px solid;
        strong {
          font-size: 1.6em;
        }
      }
    }
    .stage {
      align-self: start;
    }
    #panel {
      gap: 10px;
    }
    .status {
      --inset: 10px;
      border-radius: var(--round);
      background: var(--tile);
      font-size: 1.05em;
    }
  }
  @media (forced-colors) {
    button[aria-pressed='true'] {
      background: SelectedItem !important;
      color: SelectedItemText !important;
      forced-color-adjust: none;
    }
  }
  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
