// The last draft of each game, and the last lesson. They last as long as the tab does.
import { CATALOG, GALLERY_ORDER } from '../../games/catalog.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { recall, remember } from '../memory.js';
import { newLesson, readDraft, startingAttributes, withText, writeDraft } from './draft.js';
import type { Draft, GameDraft, Step } from './draft.js';
import { withOption } from './own-options.js';

/** These are about the author, not the activity, so they go along from one draft to the next. */
const CARRIED = ['where', 'address', 'paper', 'blog', 'players'] as const;

const blankDraft = (tag: GameDraft['tag']): GameDraft => ({
  tag,
  attributes: startingAttributes(tag),
  answers: {},
});

/** A game as a step. It keeps its own settings; language, storage and dates are the lesson's. */
export function stepOf({ tag, attributes }: GameDraft): Step {
  const own = Object.entries(attributes).filter(
    ([name]) => name === 'without' || Object.hasOwn(CATALOG[tag].game.settings, name),
  );
  return { game: tag, attributes: Object.fromEntries(own) };
}

/** The drafts themselves, for they have a way back to earlier options, which their text has not. */
const drafts = new Map<string, Draft>();

export const recallDraft = (tag: string): Draft | undefined =>
  drafts.get(tag) ?? readDraft(new URLSearchParams(recall('sessionStorage', `draft ${tag}`)));

export function rememberDraft(draft: Draft): void {
  drafts.set(draft.tag, draft);
  remember('sessionStorage', `draft ${draft.tag}`, writeDraft(draft));
  remember('sessionStorage', 'last draft', draft.tag);
}

export const lastDraft = (): Draft =>
  recallDraft(recall('sessionStorage', 'last draft') ?? '') ?? blankDraft(GALLERY_ORDER[0]!);

/** The draft to go on with. A new lesson begins with the game that the author was setting up. */
export function switchTo(tag: Draft['tag'], from: Draft): Draft {
  const steps = from.tag === LESSON_TAG ? [] : [stepOf(from)];
  const fresh: Draft = tag === LESSON_TAG ? newLesson(steps) : blankDraft(tag);
  const recent = recallDraft(tag);
  const draft = withCarried(recent ?? fresh, from);
  // A look at a game must not change a lesson that pupils may already have.
  if (recent?.tag === LESSON_TAG) return draft;
  const lang = draft.attributes.lang ?? from.attributes.lang;
  return { ...draft, attributes: withOption(draft.attributes, 'lang', lang) };
}

export const withCarried = <Kind extends Draft>(draft: Kind, from: Draft): Kind => ({
  ...draft,
  answers: CARRIED.reduce((all, name) => withText(all, name, from.answers[name]), draft.answers),
});
