import { css } from 'lit';

/** The colours, the type and the controls that make all games one family. */
export const styles = css`
  :host([hidden]),
  [hidden],
  [data-left-out] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }

  .frame {
    --paper: var(--game-surface, light-dark(#fffdf8, #1a1c22));
    --ink: var(--game-text, light-dark(#1d2027, #f2f0ea));
    /* A game gives its own colour as --tone-light and --tone-dark, or sets --tone to one below. */
    --tone-light: #2458cf;
    --tone-dark: #8db3ff;
    --tone: light-dark(var(--tone-light), var(--tone-dark));
    --accent: var(--game-accent, var(--tone));
    --green: var(--game-green, light-dark(#1a7a43, #5fd08e));
    --red: var(--game-red, light-dark(#c62b2b, #ff8d84));
    --yellow: var(--game-yellow, light-dark(#b97d00, #f6cb4c));
    --blue: var(--game-blue, light-dark(#2458cf, #8db3ff));
    --error: var(--game-error, var(--red));
    --on-accent: var(--game-on-accent, var(--paper));
    --soft: color-mix(in srgb, var(--ink) 70%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 20%, var(--paper));
    --tile: color-mix(in srgb, var(--ink) 6%, var(--paper));
    --tint: color-mix(in srgb, var(--accent) 14%, var(--paper));
    --round: calc(var(--game-radius, 16px) / 2);
    border: 1px solid var(--line);
    border-radius: var(--game-radius, 16px);
    background: var(--paper);
    color: var(--ink);
    /* The family is the page's. The rest of what a page passes down is set back to plain. */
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
  /* Before Safari 17.5 and Chrome 123, a game is light unless its theme says otherwise. */
  @supports not (color: light-dark(red, red)) {
    .frame {
      --paper: var(--game-surface, #fffdf8);
      --ink: var(--game-text, #1d2027);
      --tone: var(--tone-light);
      --green: var(--game-green, #1a7a43);
      --red: var(--game-red, #c62b2b);
      --yellow: var(--game-yellow, #b97d00);
      --blue: var(--game-blue, #2458cf);
      color-scheme: light;
    }
    .dark {
      --paper: var(--game-surface, #1a1c22);
      --ink: var(--game-text, #f2f0ea);
      --tone: var(--tone-dark);
      --green: var(--game-green, #5fd08e);
      --red: var(--game-red, #ff8d84);
      --yellow: var(--game-yellow, #f6cb4c);
      --blue: var(--game-blue, #8db3ff);
      color-scheme: dark;
    }
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .frame:focus-visible {
    outline-width: 2px;
    outline-offset: -2px;
  }

  .error {
    padding: 1em;
    border: 2px solid var(--error);
    border-radius: var(--round);
    overflow-wrap: anywhere;
  }

  button,
  select,
  input,
  textarea {
    min-width: 24px;
    min-height: 2.75em;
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
    color: var(--on-accent);
  }
  .icon {
    display: block;
    width: 1.375em;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .frame[inert] {
    opacity: 0.6;
  }
  .unseen,
  .frame.quiet .status {
    position: absolute;
    width: 1px;
    height: 1px;
    min-height: 0;
    overflow: hidden;
    clip-path: inset(50%);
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
