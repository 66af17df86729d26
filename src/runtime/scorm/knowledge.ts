// What a pupil knows, for the adaptive games of a package. The LMS keeps it, as no browser may.
import { hosted, type AnyGame, type Hosted } from '../../kit/element/hosted.js';

const SEPARATOR = '.';

const adaptiveOf = (games: readonly AnyGame[]): Hosted[] =>
  games.map(hosted).filter(({ game, author }) => author && game.learning?.isOn(author.settings));

/** Suspended data has other uses for the hyphen. */
const nameOf = ({ game }: Hosted): string => game.tag.replaceAll('-', '_');

/** One entry for each kind of game, however many steps it has. */
function gather(games: readonly AnyGame[]): Map<string, { text: string; days: number }> {
  const known = new Map<string, { text: string; days: number }>();
  for (const one of adaptiveOf(games)) {
    const learning = one.game.learning!;
    const text = learning.merge(known.get(nameOf(one))?.text ?? '', one.knowledge);
    const days = learning.daysPractised(text);
    if (one.knowledge) known.set(nameOf(one), { text, days });
  }
  return known;
}

export const writeKnowledge = (games: readonly AnyGame[]): string =>
  [...gather(games)].flatMap(([name, { text }]) => [name, text]).join(SEPARATOR);

export function restoreKnowledge(games: readonly AnyGame[], written: string): void {
  const fields = written.split(SEPARATOR);
  for (const one of adaptiveOf(games)) {
    const at = fields.findIndex((field, i) => i % 2 === 0 && field === nameOf(one));
    if (at >= 0) one.knowledge = fields[at + 1] ?? '';
  }
}

export const daysPractised = (games: readonly AnyGame[]): number =>
  Math.max(0, ...[...gather(games).values()].map(({ days }) => days));
