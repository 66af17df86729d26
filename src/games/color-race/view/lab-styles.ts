import { css } from 'lit';

export const styles = css`
  .lab {
    display: grid;
    grid-template-rows: auto 1fr auto auto;
    gap: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
    > :not(svg) {
      font-size: 0.85em;
    }
    .chart {
      display: none;
    }
    table {
      width: 100%;
      border-spacing: 0 4px;
    }
    th,
    td {
      width: 4em;
      padding: 0;
      text-align: end;
    }
    td {
      padding-bottom: 1em;
    }
    /* The key to the marks on the bars. */
    th:last-child::before {
      content: '';
      margin-inline-end: 3px;
      border-left: 2px solid;
    }
    tr > :first-child {
      width: 7em;
      text-align: start;
    }
    button,
    select {
      min-height: 2.5em;
      font-size: 1em;
    }
    th button {
      width: 7em;
      padding: 0 0.4em;
      opacity: 1;
      &:disabled:not([aria-pressed='true']) {
        border-color: transparent;
      }
    }
    [aria-pressed='true'] {
      box-shadow: 0 0 0 2px var(--ink);
      background: var(--tint);
    }
    .finding {
      align-self: center;
      text-align: center;
    }
    label {
      flex: 1;
      text-align: center;
    }
  }
  /* A bar runs under its row's figures, from the colour's name to the end of the table. */
  .lab .bar {
    --table: calc(100cqw - 1.5em);
    position: relative;
    width: auto;
    span {
      position: absolute;
      inset-inline-start: 0.6em;
      bottom: 0.2em;
      width: calc(var(--table) - 7.6em);
      height: 0.8em;
      background: var(--tile);
      > * {
        position: absolute;
        inset-block: 0;
        forced-color-adjust: none;
      }
    }
    i {
      inset-inline-start: 0;
      width: calc(var(--share) * 100%);
      background: var(--color);
    }
    b {
      inset-block: -0.2em;
      inset-inline-start: calc(var(--exact) * 100% - 1px);
      width: 2px;
      background: currentColor;
    }
  }
  @container (width > 36em) {
    .lab {
      grid-template: auto 1fr auto / 56cqw minmax(0, 1fr);
      column-gap: 1em;
      > :not(svg) {
        font-size: 0.95em;
      }
      .chart {
        display: block;
        align-self: end;
        width: 100%;
        max-height: 24em;
      }
      .finding {
        grid-column: span 2;
      }
      .bar {
        --table: 56cqw;
      }
    }
  }
`;
