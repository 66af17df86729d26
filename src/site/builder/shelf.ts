// The drafts that an author has tried and left: one for each game, and one lesson. They last as
// long as the tab does.
import { GALLERY_ORDER } from '../../games/catalog.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { recall, remember } from '../memory.js';
import { newLesson, readDraft, startingAttributes, withText, writeDraft } from './draft.js';
import type { Draft, GameDraft } from './draft.js';
import { stepOf } from './lesson/steps.js';

/** These are about the author, not the activity, so they go along from one draft to the next. */
const CARRIED = ['where', 'address', 'paper'] as const;

const blankDraft = (tag: GameDraft['tag']): GameDraft => ({
  tag,
  attributes: startingAttributes(tag),
  answers: {},
});

export const recallDraft = (tag: string): Draft | undefined =>
  readDraft(new URLSearchParams(recall('sessionStorage', `draft ${tag}`)));

export class Shelf {
  readonly #drafts = new Map<string, Draft>();

  put(draft: Draft): void {
    this.#drafts.set(draft.tag, draft);
    remember('sessionStorage', `draft ${draft.tag}`, writeDraft(draft));
    remember('sessionStorage', 'last draft', draft.tag);
  }

  last(): Draft {
    const tag = recall('sessionStorage', 'last draft') ?? '';
    return this.#find(tag) ?? blankDraft(GALLERY_ORDER[0]!);
  }

  /** The draft to go on with. A new lesson begins with the game that the author was setting up. */
  switchTo(tag: Draft['tag'], from: Draft): Draft {
    const steps = from.tag === LESSON_TAG ? [] : [stepOf(from)];
    const fresh: Draft = tag === LESSON_TAG ? newLesson(steps) : blankDraft(tag);
    const draft = withCarried(this.#find(tag) ?? fresh, from);
    const lang = draft.attributes.lang ?? from.attributes.lang;
    return { ...draft, attributes: withText(draft.attributes, 'lang', lang) };
  }

  #find(tag: string): Draft | undefined {
    return this.#drafts.get(tag) ?? recallDraft(tag);
  }
}

export const withCarried = <Kind extends Draft>(draft: Kind, from: Draft): Kind => ({
  ...draft,
  answers: CARRIED.reduce((all, name) => withText(all, name, from.answers[name]), draft.answers),
});
