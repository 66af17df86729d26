// What the builder can make.
import type { Text } from '../../../kit/kernel/text.js';
import type { AnyEmbed } from '../../../tools/embed.js';
import {
  forMoodle,
  iframe,
  link,
  placeholder,
  shortcode,
  snippet,
} from '../../../tools/snippets.js';
import { texts } from '../../messages.js';

interface Described {
  name: Text;
  /** What to do with it, in order. */
  steps: Text[];
}

/** Something to copy. A link and a frame open a page of ours; the others play in the author's. */
export interface TextProduct extends Described {
  kind: 'link' | 'frame' | 'snippet' | 'shortcode';
  write(embed: AnyEmbed, address: string, title?: string): string;
}

/** Something to download. */
export interface FileProduct extends Described {
  kind: 'file' | 'scorm';
}

interface PaperProduct extends Described {
  kind: 'paper';
}

export type Product = TextProduct | FileProduct | PaperProduct;

export const needsHosting = ({ kind }: Product): boolean =>
  kind === 'link' || kind === 'frame' || kind === 'snippet';

export const file = (...steps: Text[]): Product => ({
  kind: 'file',
  name: texts['file.name'],
  steps: [texts['file.first'], ...steps],
});

export const scorm = (...steps: Text[]): Product => ({
  kind: 'scorm',
  name: texts['scorm.name'],
  steps: [texts['scorm.first'], ...steps],
});

export const frame = (...steps: Text[]): TextProduct => ({
  kind: 'frame',
  name: texts['frame.name'],
  write: iframe,
  steps: [texts['how.copy'], ...steps],
});

export const LINK: Product = {
  kind: 'link',
  name: texts['link.name'],
  write: link,
  steps: [texts['how.link']],
};

export const SNIPPET: Product = {
  kind: 'snippet',
  name: texts['snippet.name'],
  write: snippet,
  steps: [texts['how.copy'], texts['how.snippet']],
};

export const SHORTCODE: Product = {
  kind: 'shortcode',
  name: texts['shortcode.name'],
  write: shortcode,
  steps: [texts['how.plugin'], texts['how.shortcode']],
};

export const MOODLE_SNIPPET: Product = {
  kind: 'snippet',
  name: texts['moodlePage.name'],
  write: (...given) => forMoodle(placeholder(...given)),
  steps: [texts['how.copy'], texts['how.moodleSource'], texts['how.moodleScripts']],
};

export const MOODLE_FRAME: Product = {
  ...frame(texts['how.moodleSource']),
  write: (...given) => forMoodle(iframe(...given)),
};

export const WORKSHEETS: Product = {
  kind: 'paper',
  name: texts['sheets.name'],
  steps: [texts['how.print']],
};
