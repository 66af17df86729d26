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
    [readonly] {
      flex: 1;
      width: 0;
      font-weight: 400;
    }
    .row > button {
      flex: 0 1 auto;
    }
    p {
      color: var(--soft);
      font-size: 0.88em;
    }
  }
  /* Each colour has stripes at an angle of its own, for eyes that cannot tell the hues apart. */
  td.colored,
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
    td.colored {
      position: relative;
    }
    td.colored::before {
      content: '';
      position: absolute;
      inset: 0;
      background: repeating-linear-gradient(var(--angle), GrayText 0 1px, transparent 1px 8px);
      forced-color-adjust: none;
    }
  }
`;
