import type { Embed } from '../../hosts/embed.js';
import { writeDraft } from './draft.js';

/** The address that opens the builder on a game. */
export const builderLink = ({ tag, attributes }: Embed, title?: string): string =>
  `#build?${writeDraft({ tag, attributes, answers: title ? { title } : {} })}`;
