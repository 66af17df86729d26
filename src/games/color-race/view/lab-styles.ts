import { css } from 'lit';

export const styles = css`
  .lab {
    display: grid;
    gap: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
    font-size: 0.85em;
    table {
      width: 100%;
      border-spacing: 0 2px;
    }
    th,
    td {
      width: 4em;
      padding: 0;
      text-align: end;
    }
    /* The key to the marks on the bars. */
    th:last-child::before {
      content: '';
      margin-inline-end: 3px;
      border-left: 2px solid;
    }
    tr > :first-child {
      width: 5.8em;
      text-align: start;
    }
    button,
    select {
      min-height: 2.5em;
      font-size: 1em;
    }
    th button {
      width: 100%;
      min-height: 2.2em;
    }
    [aria-pressed='true'] {
      box-shadow: 0 0 0 2px var(--ink);
      background: var(--tint);
    }
    p {
      min-height: 3.9em;
      align-content: center;
      text-align: center;
    }
    label {
      flex: 1;
      text-align: center;
    }
    .bar {
      position: relative;
      width: auto;
      > * {
        position: absolute;
        inset-inline-start: 6%;
        top: 20%;
        width: calc(var(--share) * 90%);
        height: 60%;
        background: var(--color);
        forced-color-adjust: none;
      }
      b {
        inset-inline-start: calc(6% + var(--exact) * 90%);
        top: 0;
        width: 2px;
        height: 100%;
        background: currentColor;
      }
    }
  }
  @container (width > 36em) {
    .lab {
      grid-template-columns: 3fr 2fr;
      font-size: 0.95em;
      table,
      p {
        grid-column: span 2;
        min-height: 2.6em;
      }
    }
  }
`;
