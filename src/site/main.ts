import '../index.js';
import { Builder } from './builder/builder.js';
import { Gallery } from './gallery.js';
import { Results } from './results/results.js';
import type { View } from './view.js';

const VIEWS = { play: Gallery, build: Builder, results: Results };
type Name = keyof typeof VIEWS;

/** A view is made when first wanted and then only hidden, so no game or pasted text is lost. */
const made = new Map<Name, View>();

function viewNamed(name: Name): View {
  if (!made.has(name)) {
    customElements.define(`site-${name}`, VIEWS[name]);
    made.set(name, document.querySelector('main')!.appendChild(new VIEWS[name]()));
  }
  return made.get(name)!;
}

const linkTo = (name: Name) => document.querySelector<HTMLAnchorElement>(`nav [href^="#${name}"]`)!;

/** The address is `#view?state`. A fragment never reaches the server, and needs none of its help. */
function showView(): View {
  const [, asked = '', query = ''] = /^#(\w*)\??(.*)/.exec(location.hash) ?? [];
  const name = Object.hasOwn(VIEWS, asked) ? (asked as Name) : 'play';
  const shown = viewNamed(name);
  for (const [other, view] of made) {
    view.hidden = view !== shown;
    linkTo(other).setAttribute('aria-current', view === shown ? 'page' : 'false');
  }
  document.title = `${linkTo(name).textContent} · Game Widgets`;
  shown.open(new URLSearchParams(query));
  return shown;
}

showView();
addEventListener('hashchange', () => void showView().takeFocus());

// Only `npm run build:site` puts Storybook beside this page.
document.querySelector<HTMLElement>('#reference')!.hidden = import.meta.env.DEV;
