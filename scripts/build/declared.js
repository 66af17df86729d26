import { runnerImport } from 'vite';

const { module: catalog } = await runnerImport('./src/games/catalog.ts', { logLevel: 'warn' });
const { module: core } = await runnerImport('./src/core/settings.ts', { logLevel: 'warn' });

export const { COMMON_GUIDE } = catalog;

export const classNameOf = (tag) => tag.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase());

/** A guide's entry as a few sentences of documentation. */
export function describe({ label, help, example }, { min, max } = {}) {
  const range = min === undefined ? '' : ` From ${min} to ${max}.`;
  return `${label}. ${help}${range}${example ? ` Example: \`${example}\`.` : ''}`;
}

/** A game's declared settings, each with its name, its description and its default as text. */
export function settingsOf(tag) {
  const { game, guide } = catalog.CATALOG[tag];
  return Object.entries(game.settings).map(([name, setting]) => ({
    ...setting,
    name,
    description: describe(guide[name] ?? COMMON_GUIDE[name], setting),
    fallbackText: core.write(setting, setting.fallback ?? ''),
  }));
}
