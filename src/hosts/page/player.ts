import type { Phrase } from '../../core/text.js';
import { common } from '../../core/messages.js';
import { badValue } from '../../core/settings.js';
import type { AnyGame } from './game.js';
import { offerHandIn } from './hand-in-form.js';
import { messages } from './messages.js';
import { create, createNote, frameGame, setUpPage } from './page.js';
import { relayEvents, reportHeight, tellParent } from './parent.js';

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): typeof rules;
}

/** Loads a classic script, which works from `file://` and in a sandbox, where a module does not. */
function loadScript(file: string): Promise<boolean> {
  const rules = { createScriptURL: (url: string) => url };
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
  const policy = trustedTypes?.createPolicy('game-widgets', rules) ?? rules;
  const src = policy.createScriptURL(file);
  return new Promise((resolve) => {
    const onload = () => resolve(true);
    const onerror = () => resolve(false);
    document.head.append(create('script', { src, onload, onerror }));
  });
}

/** The URL's parameters. As with attributes, a name's case does not matter and the first one wins. */
const readParameters = () =>
  new Map(
    [...new URLSearchParams(location.search)]
      .map(([name, text]) => [name.toLowerCase(), text] as const)
      .reverse(),
  );

function createGame(tag: string, parameters: Map<string, string>): AnyGame {
  const game = document.createElement(tag) as AnyGame;
  // An element observes its declared settings and the common attributes, and nothing else.
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const name of observedAttributes) {
    const text = parameters.get(name);
    if (text !== undefined) game.setAttribute(name, text);
  }
  return game;
}

/** Runs `player.html`. The build passes in the tags, for the catalog would bring every game along. */
export async function startPlayer(tags: string[]): Promise<void> {
  const parameters = readParameters();
  const localize = setUpPage(parameters.get('lang'));
  const main = document.querySelector('main')!;
  const named = parameters.get('game')?.trim() ?? '';
  const tag = named.toLowerCase();

  const fail = (...phrase: Phrase) => {
    const message = localize.text(...phrase);
    main.append(createNote('alert', message));
    tellParent('game-error', { game: tag, message, attribute: 'game' });
    reportHeight(tag);
  };
  const options = tags.join(', ');
  if (!tag) return fail(messages.noGame, { options });
  if (!tags.includes(tag))
    return fail(...badValue('game', named, [common.allowedChoice, { options }]).phrase);

  const file = `${tag}.js`;
  if (!(await loadScript(file)) || !customElements.get(tag))
    return fail(messages.noScript, { file });

  relayEvents();
  const game = createGame(tag, parameters);
  main.append(game);
  await game.updateComplete;
  document.title = game.shadowRoot!.querySelector('[part~=title]')!.textContent;
  frameGame(game);
  offerHandIn(game, localize);
  await game.ready;
  reportHeight(tag);
}
