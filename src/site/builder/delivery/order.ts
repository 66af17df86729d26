// From a draft to what the hosts' makers of links, snippets and files take.
import { CATALOG } from '../../../games/catalog.js';
import { languageFor } from '../../../kit/kernel/languages.js';
import { Localize } from '../../../kit/kernel/localize.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import { messages } from '../../../runtime/messages.js';
import { ENDINGS, hasScore, isAdaptive, type AnyEmbed, type Ending } from '../../../tools/embed.js';
import type { Order } from '../../../tools/order.js';
import { fileStem } from '../../files.js';
import { presetOf } from '../../presets.js';
import { isColumn, lessonOf, readNumber, type Draft } from '../draft.js';
import { placeOf } from './places.js';
import { hasOwnPage, type Product } from './products.js';

/** A school week. */
export const USUAL_DAYS = 5;

export function embedOf(draft: Draft, ending?: Ending): AnyEmbed {
  const { tag, attributes } = draft;
  return tag === LESSON_TAG
    ? { tag, attributes, ending, lesson: lessonOf(draft) }
    : { tag, attributes, ending };
}

/**
 * A page of its own has no page round it to take a language from, so it takes the author's. The
 * region goes with it, for that decided the digits which the preview showed.
 */
export const asOwnPage = (draft: Draft, { locale, formats }: Localize): Draft =>
  locale === 'en' ? draft : { ...draft, attributes: { lang: formats, ...draft.attributes } };

/** What a link, a frame or an HTML file holds. */
const ownPageOf = (draft: Draft, authors: Localize): AnyEmbed => ({
  ...embedOf(asOwnPage(draft, authors), endingOf(draft)),
  ...(draft.answers.players && { players: 'ask' }),
});

/** What a link, a frame, a snippet or a shortcode is written from. */
export function embedFor(product: Product, draft: Draft, authors: Localize): AnyEmbed {
  if (hasOwnPage(product)) return ownPageOf(draft, authors);
  const ending = endingOf(draft);
  if (ending === 'share') return embedOf(draft, ending);
  // Only a dated game shares unless it is told not to.
  return embedOf(draft, (draft.attributes.since ?? draft.attributes.date) ? 'none' : undefined);
}

/** The language that a draft's pupils read. */
export const localizeFor = ({ attributes }: Draft, authors: Localize): Localize =>
  attributes.lang ? new Localize(languageFor(attributes.lang)) : authors;

/** A lesson has no line to share. */
export const endingsOf = ({ tag }: Draft): readonly Ending[] =>
  ENDINGS.filter((ending) => tag !== LESSON_TAG || ending !== 'share');

/** Unless the author says, pupils hand in, and the readers of a site or a column share. */
export function endingOf(draft: Draft): Ending {
  const { attributes, answers } = draft;
  const isForReaders = placeOf(answers.where)?.isForReaders ?? false;
  const usual = isForReaders || isColumn(attributes) ? 'share' : 'hand-in';
  const possible = (wanted?: string) => endingsOf(draft).find((ending) => ending === wanted);
  return possible(answers.ending) ?? possible(usual) ?? 'none';
}

/** The author's title, or else the name of the preset that they chose. */
export function titleOf(draft: Draft, authors: Localize): string | undefined {
  if (draft.answers.title?.trim()) return draft.answers.title;
  const preset = draft.tag === LESSON_TAG ? undefined : presetOf(draft.tag, draft.attributes);
  return preset && localizeFor(draft, authors).text(...preset.name);
}

/** What the activity is called if the author gives no title. */
export function usualTitleOf(draft: Draft, authors: Localize): string {
  const name = draft.tag === LESSON_TAG ? messages.untitledLesson : CATALOG[draft.tag].title;
  return titleOf({ ...draft, answers: {} }, authors) ?? localizeFor(draft, authors).text(name);
}

/** The file that a sound draft asks for. A pass mark that the form no longer shows is left out. */
export function orderOf(draft: Draft, kind: 'file' | 'scorm', authors: Localize): Order {
  const title = titleOf(draft, authors);
  if (kind === 'file') return { ...ownPageOf(draft, authors), title, format: 'html' };
  const { answers } = draft;
  const embed = embedOf(asOwnPage(draft, authors));
  const hasOwnMark = embed.tag !== LESSON_TAG && hasScore(embed);
  return {
    ...embed,
    title,
    format: answers.scorm === '2004' ? 'scorm2004' : 'scorm12',
    passMark: hasOwnMark ? readNumber(answers['pass-mark']) : undefined,
    retry: answers.retry !== 'false',
    days: isAdaptive(embed) ? (readNumber(answers.days) ?? USUAL_DAYS) : undefined,
  };
}

export function fileNameOf({ title, tag, format }: Order): string {
  const stem = fileStem(title, tag);
  return format === 'html' ? `${stem}.html` : `${stem}-${format}.zip`;
}
