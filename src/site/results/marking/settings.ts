// A game's settings as a teacher knows them: which are the same work, and what that is called.
import { CATALOG, type Tag } from '../../../games/catalog.js';
import { readAttributes } from '../../../kit/kernel/author-settings.js';
import { quietly } from '../../../kit/kernel/data.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import { settled, type GameTypes } from '../../../kit/kernel/game.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { writeSettings } from '../../../kit/kernel/settings.js';
import { fieldsOf } from '../../../tools/fields.js';
import { texts } from '../messages.js';
import type { TitledGame } from '../reading/contents.js';

type Settings = GameTypes['settings'];

/** A setting such as a list of questions is cut to this many characters. */
const MAX_VALUE_LENGTH = 60;

/** The same for tries that can be compared. The deals of an author's list are one piece of work. */
export function activityOf(tag: Tag, settings: Settings): string {
  const { game } = CATALOG[tag];
  const shaping = writeSettings(game.settings, settings)
    .filter(([name]) => !game.settings[name]!.aid)
    .map(([name, text]) => (name === game.ownDeals ? [name] : [name, text]));
  return JSON.stringify([tag, shaping]);
}

const settingsOf = (tag: Tag, attributes: Attributes): Settings | undefined =>
  quietly(() => {
    const { game } = CATALOG[tag];
    return settled(game, readAttributes(game, attributes).settings, 0);
  });

/** The title that the teacher gave to a game with these settings, or else the name of its preset. */
export function titleOf(
  tag: Tag,
  settings: Settings,
  titled: readonly TitledGame[],
  localize: Localize,
): string | undefined {
  const isSame = (attributes: Attributes, played: Settings) => {
    const asked = settingsOf(tag, attributes);
    return !!asked && activityOf(tag, asked) === activityOf(tag, played);
  };
  const own = titled.find((game) => game.tag === tag && isSame(game.attributes, settings));
  if (own) return own.title;
  const { presets, recommended } = CATALOG[tag];
  const preset = presets.find(({ attributes }) =>
    isSame({ ...recommended, ...attributes, seed: '' }, { ...settings, seed: null }),
  );
  return preset && localize.text(...preset.name);
}

/** The settings in the builder's words. A default is left out, unless it is one of a list. */
export function describeSettings(tag: Tag, settings: Settings, localize: Localize): string[] {
  const { game } = CATALOG[tag];
  const changed = new Map(writeSettings(game.settings, settings));
  // An author's own deal has a difficulty of its own, whatever the setting says.
  const hasOwnDeal = !!game.ownDeals && changed.has(game.ownDeals);
  return fieldsOf(tag, localize).flatMap(({ name, label, kind, options, fallback }) => {
    const setting = game.settings[name];
    const isListed = kind === 'choice' && setting && !setting.aid && !hasOwnDeal;
    const text = changed.get(name) ?? (isListed && fallback);
    if (!text) return [];
    const cut = text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
    const typed = localize.direction === 'rtl' ? `\u2068${cut}\u2069` : cut;
    const value = options?.[text] ?? (kind === 'number' && Number.isFinite(+text) ? +text : typed);
    return kind === 'flag' ? label : localize.text(texts.setting, { label, value });
  });
}
