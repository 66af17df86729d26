// Where a game may go, and which products suit each place.
import { texts } from '../../messages.js';
import type { Answers } from '../draft.js';
import { BLOGS, file, frame, needsHosting, scorm, type Product } from './products.js';
import { LINK, MOODLE_FRAME, MOODLE_SNIPPET, SHORTCODE, SNIPPET, WORKSHEETS } from './products.js';

interface Place {
  /** The best first. */
  products: Product[];
  /** Whether those who play there are readers, who have no teacher to hand anything to. */
  isForReaders?: boolean;
}

const FILE = file(texts['how.sendFile']);
const SCORM = scorm(texts['how.anyLms']);

/** By their names in the address. */
export const PLACES = {
  link: { products: [LINK, FILE] },
  file: { products: [FILE] },
  paper: { products: [WORKSHEETS] },
  moodle: {
    products: [
      scorm(texts['how.moodleAdd'], texts['how.moodleUpload']),
      MOODLE_SNIPPET,
      MOODLE_FRAME,
      LINK,
      file(texts['how.moodleFile']),
    ],
  },
  canvas: {
    products: [
      frame(texts['how.canvasEmbed']),
      scorm(texts['how.canvasScorm'], texts['how.canvasImport']),
      LINK,
      file(texts['how.canvasFile']),
    ],
  },
  lms: { products: [SCORM, frame(texts['how.anyEmbed']), LINK, FILE] },
  wordpress: {
    isForReaders: true,
    products: [
      SHORTCODE,
      frame(texts['how.wordpressFrame']),
      LINK,
      file(texts['how.wordpressFile']),
    ],
  },
  blog: {
    isForReaders: true,
    products: [BLOGS.markdown.product, LINK, file(texts['how.siteFile'])],
  },
  site: {
    isForReaders: true,
    products: [SNIPPET, frame(texts['how.siteFrame']), LINK, file(texts['how.siteFile'])],
  },
} satisfies Record<string, Place>;

export type PlaceName = keyof typeof PLACES;

export const placeOf = (where = ''): Place | undefined =>
  Object.hasOwn(PLACES, where) ? PLACES[where as PlaceName] : undefined;

/** What to offer, the best first. With no public address, only the downloads can reach a pupil. */
export function productsFor({ where, blog = '' }: Answers, isPublic: boolean): Product[] {
  const products = [...(placeOf(where)?.products ?? (isPublic ? [] : [FILE, SCORM]))];
  if (where === 'blog' && Object.hasOwn(BLOGS, blog))
    products[0] = BLOGS[blog as keyof typeof BLOGS].product;
  return isPublic ? products : products.toSorted((a, b) => +needsHosting(a) - +needsHosting(b));
}
