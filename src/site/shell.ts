import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { languageName, LANGUAGES } from '../locales/languages.js';
import { IS_ONE_FILE } from './assets.js';
import { fetchLanguage, pickLanguage, rememberLanguage, speak } from './language.js';
import { texts } from './messages.js';
import { Router, VIEW_NAMES } from './router.js';
import { SiteElement, valueOf } from './view.js';

const NAME = 'Game Widgets';

/** The masthead and the footer, round whichever view the address names. */
export class Shell extends SiteElement {
  readonly #router = new Router(this, IS_ONE_FILE ? 'build' : 'play');
  #lastChosen = '';
  #isLanguageMissing = false;

  protected override render(): TemplateResult {
    const { localize } = this;
    const { current, main } = this.#router;
    return html`<header class="masthead">
        <p class="nameplate" translate="no">${NAME}</p>
        <nav aria-label=${localize.text(texts['nav.name'])}>
          ${VIEW_NAMES.map(
            (name) =>
              html`<a href="#${name}" aria-current=${name === current ? 'page' : 'false'}>
                ${localize.text(texts[`nav.${name}`])}
              </a>`,
          )}
        </nav>
        ${this.#renderLanguages()}
      </header>
      ${
        this.#isLanguageMissing
          ? html`<p class="problem" role="alert">${localize.text(texts['nav.noLanguage'])}</p>`
          : nothing
      }
      ${main}
      <footer>
        <p>${localize.text(texts['footer.free'])}</p>
        <a href="storybook/" ?hidden=${import.meta.env.DEV || IS_ONE_FILE}>
          ${localize.text(texts['footer.reference'])}
        </a>
      </footer>`;
  }

  protected override updated(): void {
    document.title = `${this.localize.text(texts[`nav.${this.#router.current}`])} · ${NAME}`;
  }

  #renderLanguages(): TemplateResult {
    const { localize } = this;
    return html`<div class="language">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" />
        <path d="M2 10h16M10 2c-5 4-5 12 0 16c5-4 5-12 0-16" />
      </svg>
      <select aria-label=${localize.text(texts['nav.language'])} @change=${this.#onLanguage}>
        ${LANGUAGES.map(
          (lang) =>
            html`<option value=${lang} lang=${lang} .selected=${live(lang === localize.locale)}>
              ${languageName(lang)}
            </option>`,
        )}
      </select>
    </div>`;
  }

  readonly #onLanguage = async (event: Event) => {
    const chosen = (this.#lastChosen = valueOf(event));
    rememberLanguage(chosen);
    await fetchLanguage(chosen);
    // Arrow keys pass through several languages, which may arrive in any order.
    if (chosen !== this.#lastChosen) return;
    this.#isLanguageMissing = !(await speak(pickLanguage(chosen, navigator.languages)));
    this.requestUpdate();
  };
}

customElements.define('site-shell', Shell);
