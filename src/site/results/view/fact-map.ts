import { html, nothing, type TemplateResult } from 'lit';
import { SiteElement } from '../../view.js';
import type { Fact } from '../marking/needs.js';
import { texts } from '../messages.js';
import { factInWords } from '../words.js';
import { renderFact } from './fact.js';

/** A square is one shade darker past each of these shares of the pupils who were asked. */
const SHADES = [0, 0.1, 0.25, 0.4];

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** An arrow key goes to the nearest square that way whose fact was asked. */
function onArrow(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const from = (event.target as Element).closest('td');
  if (!step || !from) return;
  event.preventDefault();
  const { rows } = from.closest('table')!;
  let [row, column] = [from.closest('tr')!.rowIndex, from.cellIndex];
  for (let cell; (cell = rows[(row += step[0])]?.cells[(column += step[1])]);) {
    const square = cell.querySelector('button');
    if (square) return square.focus();
  }
}

/** A table square of the class's facts. Each square counts the pupils who do not know its fact. */
export class FactMap extends SiteElement {
  static override properties = { facts: { attribute: false } };

  facts: readonly Fact[] = [];
  #sign: string | undefined;
  /** The numbers of its row and its column. */
  #pressed: string | undefined;

  protected override render(): TemplateResult {
    const { localize } = this;
    const signs = [...new Set(this.facts.map(({ sign }) => sign))];
    const sign = signs.find((other) => other === this.#sign) ?? signs[0]!;
    const facts = this.facts.filter((fact) => fact.sign === sign);
    const numbers = [...new Set(facts.flatMap((fact) => fact.numbers))].sort((a, b) => a - b);
    const squares = new Map(
      facts.flatMap((fact) => {
        const [smaller, larger] = fact.numbers;
        return [`${smaller},${larger}`, `${larger},${smaller}`].map((at) => [at, fact] as const);
      }),
    );
    const pressed = squares.get(this.#pressed ?? '');
    const tabStop = pressed ? this.#pressed : facts[0]!.numbers.join();
    const renderSquare = (row: number, column: number) => {
      const fact = squares.get(`${row},${column}`);
      return html`<td>${fact ? this.#renderSquare(fact, [row, column], tabStop) : nothing}</td>`;
    };
    return html`<header>
        <h3 id="facts-heading">${localize.text(texts.facts)}</h3>
        ${signs.length > 1 ? signs.sort().map((own) => this.#renderSign(own, own === sign)) : nothing}
      </header>
      <div class="squares" dir="ltr">
        <table aria-labelledby="facts-heading" aria-describedby="facts-help" @keydown=${onArrow}>
          <tr>
            <td class="sign">${sign}</td>
            ${numbers.map((column) => html`<th scope="col">${localize.number(column)}</th>`)}
          </tr>
          ${numbers.map(
            (row) =>
              html`<tr>
                <th scope="row">${localize.number(row)}</th>
                ${numbers.map((column) => renderSquare(row, column))}
              </tr>`,
          )}
        </table>
      </div>
      <div class="pressed" aria-live="polite">
        ${pressed ? renderFact(pressed, localize, { withAnswers: true }) : nothing}
      </div>
      <p class="help" id="facts-help">${localize.text(texts.factsHelp)}</p>`;
  }

  #renderSign(sign: string, isShown: boolean): TemplateResult {
    const show = () => {
      [this.#sign, this.#pressed] = [sign, undefined];
      this.requestUpdate();
    };
    return html`<button class="tile" aria-pressed=${isShown} @click=${show}>${sign}</button>`;
  }

  #renderSquare(fact: Fact, numbers: number[], tabStop: string | undefined): TemplateResult {
    const { localize } = this;
    const { sign, unknownTo, askedCount: asked } = fact;
    const count = unknownTo.length;
    const at = numbers.join();
    const summary = localize.text(count ? texts.unknownTo : texts.knownToAll, { count, asked });
    const press = async () => {
      this.#pressed = at;
      this.requestUpdate();
      await this.updateComplete;
      this.querySelector('.pressed')!.scrollIntoView({ block: 'nearest' });
    };
    return html`<button
      class="shade-${SHADES.filter((share) => count / asked > share).length}"
      tabindex=${at === tabStop ? 0 : -1}
      aria-label="${factInWords({ sign, numbers }, localize)}: ${summary}"
      aria-pressed=${at === this.#pressed}
      @click=${press}
    >
      ${count ? localize.number(count) : '✓'}
    </button>`;
  }
}

customElements.define('fact-map', FactMap);
