import { html, nothing, type TemplateResult } from 'lit';

/** An icon drawn with one stroked path on a 24 × 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const ICON_CLOSE = 'M6 6l12 12M18 6L6 18';
export const ICON_PLAY = 'M8 5v14l11-7z';
export const ICON_PAUSE = 'M8 5v14M16 5v14';

export interface ButtonOptions {
  /** Its own part, such as `hint`, by which a page styles it or goes `without` it. */
  name?: string;
  /** `primary`, `next`, or a game's own. */
  classes?: string;
  disabled?: boolean;
  /** Makes it a switch, which is on or off. */
  pressed?: boolean;
  /** With an icon, the label is not shown, and names the button instead. */
  path?: string;
}

export const button = (
  label: string,
  onClick: () => unknown,
  { name, classes, disabled, pressed, path }: ButtonOptions = {},
): TemplateResult =>
  html`<button
    part=${['button', name, classes?.match(/\bprimary\b/)?.[0]].filter(Boolean).join(' ')}
    class=${classes ?? nothing}
    title=${path ? label : nothing}
    aria-label=${path ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${path ? icon(path) : label}
  </button>`;
