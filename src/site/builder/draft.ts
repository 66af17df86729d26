import { isTag, type Tag } from '../../games/catalog.js';
import { attributeNames, knownAttributes, type Embed } from '../../hosts/embed.js';

/** The builder's own questions, by their names in the address. */
const ANSWERS = ['where', 'title', 'pass-mark', 'scorm', 'address'] as const;
export type Answer = (typeof ANSWERS)[number];

/** Everything that an author has entered, as they entered it: a mistake too survives a reload. */
export interface Draft extends Embed {
  answers: Partial<Record<Answer, string>>;
}

export const blankDraft = (tag: Tag): Draft => ({ tag, attributes: {}, answers: {} });

const pick = (query: URLSearchParams, names: readonly string[]): Record<string, string> =>
  Object.fromEntries([...query].filter(([name]) => names.includes(name)));

/** The draft in an address, if it names a game. Other parameters are ignored. */
export function readDraft(query: URLSearchParams): Draft | undefined {
  const tag = query.get('game');
  if (!isTag(tag)) return undefined;
  return { tag, attributes: pick(query, attributeNames(tag)), answers: pick(query, ANSWERS) };
}

export const writeDraft = (draft: Draft): string =>
  new URLSearchParams([
    ['game', draft.tag],
    ...knownAttributes(draft),
    ...Object.entries(draft.answers),
  ]).toString();

/** A copy with one text changed. An empty text asks for nothing, so it is left out. */
export function withText<Texts extends Partial<Record<string, string>>>(
  texts: Texts,
  name: keyof Texts,
  text: string,
): Texts {
  const changed = { ...texts, [name]: text };
  if (!text) delete changed[name];
  return changed;
}
