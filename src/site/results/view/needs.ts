import { html, nothing, type TemplateResult } from 'lit';
import { builderLink } from '../../builder/draft.js';
import { SiteElement, valueOf } from '../../view.js';
import type { Assignment, Entry, Markbook, Pupil } from '../marking/markbook.js';
import { isWeak, LOW_AVERAGE, MANY_FACTS, needsOf, practiceFor } from '../marking/needs.js';
import type { Fact, Need } from '../marking/needs.js';
import { texts } from '../messages.js';
import { factInWords, labelOf, nameOf, scoreInWords } from '../words.js';
import { renderFact } from './fact.js';

import './fact-map.js';

const FACTS_SHOWN = 3;
const PUPILS_SHOWN = 6;
const FACTS_FOR_A_PUPIL = 5;
const PIECES_FOR_A_PUPIL = 3;
/** A week's worth. The table has the earlier gaps. */
const PIECES_CHASED = 5;

/** What Class results leads with: who needs help, with what, and who has handed in nothing. */
export class Needs extends SiteElement {
  static override properties = {
    markbook: { attribute: false },
    facts: { attribute: false },
    listed: { attribute: false },
  };

  markbook: Markbook = { pupils: [], assignments: [] };
  facts: readonly Fact[] = [];
  /** The class list, as it was typed. */
  listed = '';
  onClassList: (text: string) => void = () => {};
  #showsAll = false;

  protected override render(): TemplateResult {
    const { localize, facts } = this;
    const hardest = facts.filter(({ unknownTo }) => unknownTo.length).slice(0, FACTS_SHOWN);
    return html`<h2>${localize.text(texts.needsHelp)}</h2>
      <div class="needs ${facts.length ? 'with-facts' : ''}">
        <div class="sheet hardest" ?hidden=${!hardest.length}>
          ${hardest.map((fact) => renderFact(fact, localize))}
        </div>
        ${this.#renderPupils()}
        ${facts.length ? html`<fact-map class="sheet" .facts=${facts}></fact-map>` : nothing}
        ${this.#renderMissing()}
      </div>`;
  }

  #renderPupils(): TemplateResult {
    const { localize } = this;
    const needs = needsOf(this.markbook.pupils, this.facts);
    const shown = this.#showsAll ? needs : needs.slice(0, PUPILS_SHOWN);
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.requestUpdate();
    };
    const rule = localize.text(texts.behindHelp, { average: localize.percent(LOW_AVERAGE / 100) });
    const factsRule = localize.text(texts.behindFactsHelp, { count: MANY_FACTS });
    return html`<div class="sheet behind">
      <h3>${localize.text(needs.length ? texts.behind : texts.nobodyBehind)}</h3>
      <ul ?hidden=${!needs.length}>
        ${shown.map((need) => this.#renderNeed(need))}
      </ul>
      <button
        class="link"
        aria-expanded=${this.#showsAll}
        ?hidden=${needs.length <= PUPILS_SHOWN}
        @click=${toggle}
      >
        ${localize.text(texts.showAll, { count: needs.length })}
      </button>
      <p class="help">${rule} ${this.facts.length ? factsRule : nothing}</p>
    </div>`;
  }

  #renderNeed({ pupil, average, failed, unknown }: Need): TemplateResult {
    const { localize } = this;
    const name = nameOf(pupil, localize);
    const facts = unknown.slice(0, FACTS_FOR_A_PUPIL).map((fact) => factInWords(fact, localize));
    const more = unknown.length - facts.length;
    if (more) facts.push(localize.leftToRight(`+${localize.number(more)}`));
    // Where there are facts to learn, they say more than a list of low scores.
    const weak = facts.length ? failed : [...pupil.entries.values()].filter(isWeak);
    const reasons = weak.slice(-PIECES_FOR_A_PUPIL).map((entry) => this.#reasonFrom(entry));
    const practice = practiceFor(unknown);
    const make = localize.text(texts.makePractice);
    return html`<li>
      <b><bdi>${name}</bdi></b>
      <span class="score">${scoreInWords(average, localize)}</span>
      <span class="help">
        ${reasons.map((reason) => html`<span>${reason}</span>`)}
        ${facts.map((fact) => html`<span class="chip">${fact}</span> `)}
      </span>
      ${
        practice
          ? html`<a
              href=${builderLink(practice, localize.text(texts.followUpTitle))}
              aria-label="${make}: ${name}"
              >${make}</a
            >`
          : nothing
      }
    </li>`;
  }

  #reasonFrom({ assignment, best }: Entry): string {
    const { localize } = this;
    const value = best.played.outcome;
    if (this.markbook.assignments.length < 2) return value;
    return localize.text(texts.setting, { label: labelOf(assignment, localize), value });
  }

  /** Those with nothing at all, and those who have yet to hand in each of the latest pieces. */
  #renderMissing(): TemplateResult {
    const { localize } = this;
    const { pupils, assignments } = this.markbook;
    const hasList = !!this.listed.trim();
    const absent = pupils.filter(({ entries, refused }) => !entries.size && !refused.length);
    const present = pupils.filter((pupil) => !pupil.isUnlisted && !absent.includes(pupil));
    const lateFor = (assignment: Assignment) => ({
      label: labelOf(assignment, localize),
      own: present.filter(({ entries }) => !entries.has(assignment)),
    });
    const gaps = [
      { label: localize.text(texts.nothingAtAll), own: absent },
      ...assignments.slice(-PIECES_CHASED).reverse().map(lateFor),
    ].filter(({ own }) => hasList && own.length);
    const renderName = (pupil: Pupil) => html`<li><bdi>${nameOf(pupil, localize)}</bdi></li>`;
    return html`<div class="sheet missing">
      <h3>${localize.text(hasList && !gaps.length ? texts.allHandedIn : texts.notHandedIn)}</h3>
      <dl ?hidden=${!gaps.length}>
        ${gaps.map(
          ({ label, own }) =>
            html`<dt class="help"><bdi>${label}</bdi></dt>
              <dd>
                <ul class="names">
                  ${own.map(renderName)}
                </ul>
              </dd>`,
        )}
      </dl>
      <details>
        <summary>${localize.text(hasList ? texts.classList : texts.addClassList)}</summary>
        <textarea
          class="prose"
          rows="6"
          dir="auto"
          spellcheck="false"
          aria-label=${localize.text(texts.classList)}
          aria-describedby="class-list-help"
          .value=${this.listed}
          @input=${(event: Event) => this.onClassList(valueOf(event))}
        ></textarea>
        <p class="help" id="class-list-help">${localize.text(texts.classListHelp)}</p>
      </details>
    </div>`;
  }
}

customElements.define('class-needs', Needs);
