import { html, nothing, type TemplateResult } from 'lit';

/** A closed list changes at once under an arrow key, within the time that this allows. */
const KEY_TO_CHANGE_MS = 100;

let lastArrowAt = -Infinity;

function noteArrow({ key, timeStamp }: KeyboardEvent): void {
  if (key.startsWith('Arrow')) lastArrowAt = timeStamp;
}

/** A list in the toolbar. It shows the `current` choice until it is drawn with another. */
export function renderPicker(
  name: string,
  label: string,
  choices: string[],
  current: number,
  choose: (index: number) => void,
): TemplateResult {
  const onChange = ({ target, timeStamp }: Event & { target: HTMLSelectElement }) => {
    const index = target.selectedIndex;
    target.selectedIndex = current;
    choose(index);
    // Choosing hands the keys to the game, but someone stepping down a long list is not done yet.
    if (choices.length > 2 && timeStamp - lastArrowAt < KEY_TO_CHANGE_MS) target.focus();
  };
  return html`<select
    part="picker ${name}"
    aria-label=${label}
    @keydown=${noteArrow}
    @change=${onChange}
  >
    ${choices.map((text, i) => html`<option .selected=${i === current}>${text}</option>`)}
    ${current < 0 ? html`<option hidden selected>…</option>` : nothing}
  </select>`;
}
