import { css } from 'lit';

export const styles = css`
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    label {
      display: flex;
      flex-direction: row-reverse;
      justify-content: start;
      align-items: center;
      gap: 0.6em;
      min-height: 2em;
      cursor: pointer;
    }
    [type='checkbox'] {
      flex: none;
      width: 24px;
      min-height: 24px;
      accent-color: var(--accent);
    }
    .row > button {
      flex: 1;
      font-size: 0.88em;
    }
    p {
      color: var(--soft);
      font-size: 0.88em;
    }
  }
  textarea {
    width: 100%;
    height: 7em;
    padding: 0.4em;
    font-family: monospace;
    /* A phone zooms the page in on a field with smaller type. */
    font-size: max(16px, 1em);
    font-weight: 400;
    resize: none;
    word-break: break-all;
  }
  /* A layer under the digit, since a page's own background for cells would replace the cell's. */
  td.colored {
    position: relative;
    isolation: isolate;
    &::before {
      content: '';
      position: absolute;
      inset: 0;
      z-index: -1;
    }
  }
  /* Each colour has stripes at an angle of its own, for eyes that cannot tell the hues apart. */
  td.colored::before,
  .keypad.color button:enabled {
    --wash: hsl(var(--hue) 85% 55% / 0.3);
    --stripe: hsl(var(--hue) 85% 55% / 0.16);
    background-image: repeating-linear-gradient(
      var(--angle),
      var(--wash) 0 4px,
      var(--stripe) 4px 8px
    );
  }
  .keypad.color button::after {
    visibility: hidden;
  }
  .color-1,
  .color > :nth-child(1) {
    --hue: 28;
    --angle: 45deg;
  }
  .color-2,
  .color > :nth-child(2) {
    --hue: 130;
    --angle: -45deg;
  }
  .color-3,
  .color > :nth-child(3) {
    --hue: 285;
    --angle: 0deg;
  }
  .color-4,
  .color > :nth-child(4) {
    --hue: 188;
    --angle: 90deg;
  }
  @media (forced-colors) {
    td.colored::before {
      background: repeating-linear-gradient(var(--angle), GrayText 0 1px, transparent 1px 8px);
      forced-color-adjust: none;
    }
  }
`;
