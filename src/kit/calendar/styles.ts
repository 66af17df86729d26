import { css } from 'lit';

export const calendarStyles = css`
  .dateline {
    font-size: 0.85em;
  }
  .dateline > button {
    min-height: 28px;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5em, 1fr));
    gap: 4px;
    font-size: 0.85em;
  }
  .days .begun {
    border: 2px dashed var(--accent);
  }
  .days [aria-current='true'] {
    text-decoration: underline;
  }
  .days small {
    display: block;
  }
  .share {
    flex: 99 1 0;
    font-size: 0.8em;
    text-align: start;
    user-select: all;
  }
`;
