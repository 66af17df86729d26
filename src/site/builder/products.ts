// What the builder can make, and which of those suits each place that a game may go.
import type { Embed } from '../../hosts/embed.js';
import { forMoodle, iframe, link, placeholder, snippet, shortcode } from '../../hosts/snippets.js';

interface Described {
  name: string;
  steps: string[];
}

/** Something to copy. */
export interface TextProduct extends Described {
  kind: 'link' | 'markup' | 'shortcode';
  /** What the Copy button calls it. */
  noun: string;
  write(embed: Embed, address: string, title?: string): string;
}

/** Something to download. */
export interface FileProduct extends Described {
  kind: 'file' | 'scorm';
}

export type Product = TextProduct | FileProduct;

export const needsHosting = ({ kind }: Product): boolean => kind === 'link' || kind === 'markup';

const HAND_IN =
  'At the end, each pupil can copy a result to send you. Read those in Class results.';

const file = (...steps: string[]): Product => ({
  kind: 'file',
  name: 'One file that works offline',
  steps: ['Download the file. The whole game is inside it.', ...steps],
});

const scorm = (...steps: string[]): Product => ({
  kind: 'scorm',
  name: 'An activity for your gradebook',
  steps: ['Download the zip, and do not unzip it.', ...steps],
});

const frame = (...steps: string[]): TextProduct => ({
  kind: 'markup',
  name: 'A frame inside a page',
  noun: 'iframe',
  write: iframe,
  steps: ['Copy the iframe.', ...steps],
});

const LINK: Product = {
  kind: 'link',
  name: 'A link to the game',
  noun: 'link',
  write: link,
  steps: ['Copy the link, and paste it into a message, a post or an assignment.', HAND_IN],
};

const FILE = file('Send it, or put it on a shared drive. It opens in a browser.', HAND_IN);
const SCORM = scorm('In your course, add a SCORM activity and upload the zip.');

const IN_MOODLE_PAGE = 'Edit a Page, switch the editor to HTML (the </> button), paste and save.';

export interface Place {
  name: string;
  hint: string;
  /** The best first. */
  products: Product[];
}

export const PLACES: Record<string, Place> = {
  site: {
    name: 'My own site',
    hint: 'I can edit HTML',
    products: [
      {
        kind: 'markup',
        name: 'Two lines of HTML',
        noun: 'snippet',
        write: snippet,
        steps: ['Copy the snippet.', 'Paste it into your page’s HTML, where the game should be.'],
      },
      frame('Paste it into your page’s HTML. Use this where scripts are not allowed.'),
      file('Upload it to your site, and link to it.'),
    ],
  },
  wordpress: {
    name: 'WordPress',
    hint: 'A post or a page',
    products: [
      {
        kind: 'shortcode',
        name: 'The plugin and a shortcode',
        noun: 'shortcode',
        write: shortcode,
        steps: [
          'Once only: download the plugin. An administrator uploads it under Plugins → Add New → Upload Plugin, and activates it.',
          'Copy the shortcode, and paste it into a Shortcode block in your post.',
        ],
      },
      frame('Paste it into a Custom HTML block. WordPress removes it if your role is Author.'),
      LINK,
      file('An administrator can upload it under Media. Link to it from your post.'),
    ],
  },
  moodle: {
    name: 'Moodle',
    hint: 'With a grade, or not',
    products: [
      scorm(
        'In your course, turn on editing and choose Add an activity or resource → SCORM package.',
        'Drop the zip into Package file and save.',
      ),
      {
        kind: 'markup',
        name: 'Part of a Page, with no grade',
        noun: 'snippet',
        write: (...given) => forMoodle(placeholder(...given)),
        steps: [
          'Copy the snippet.',
          IN_MOODLE_PAGE,
          'If your Moodle removes scripts, pupils get a link to the game instead.',
        ],
      },
      { ...frame(IN_MOODLE_PAGE, HAND_IN), write: (...given) => forMoodle(iframe(...given)) },
      file('In your course, choose Add an activity or resource → File, and upload it.'),
    ],
  },
  canvas: {
    name: 'Canvas',
    hint: 'A page or a task',
    products: [
      frame('Edit a page, choose Insert → Embed, paste and save.', HAND_IN),
      scorm(
        'Open SCORM in the course menu. An administrator may have to turn it on.',
        'Upload the zip, and import it as a graded assignment.',
      ),
      LINK,
      file('Upload it under Files, for pupils to download and open.'),
    ],
  },
  lms: {
    name: 'Another LMS',
    hint: 'Any that takes SCORM',
    products: [
      SCORM,
      frame('Paste it wherever your editor takes HTML or an embed code.'),
      LINK,
      FILE,
    ],
  },
  link: { name: 'Just a link', hint: 'Classroom, mail, chat', products: [LINK, FILE] },
};

/** What to offer, the best first. From a local address only the downloads can reach a pupil. */
export function productsFor(where: string | undefined, isLocal: boolean): Product[] {
  if (!where || !Object.hasOwn(PLACES, where)) return isLocal ? [FILE, SCORM] : [];
  const { products } = PLACES[where]!;
  return isLocal ? products.toSorted((a, b) => +needsHosting(a) - +needsHosting(b)) : products;
}
