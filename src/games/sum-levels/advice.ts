// What the builder and the command tell an author about settings that can be played.
import { keyed, textsOf, type Phrase, type Text } from '../../kit/rules.js';
import { flawOf, generatorFor } from './deal/draw.js';
import { drillsFor, factOf } from './facts/fact.js';
import { ignoresSeed } from './game.js';
import { author } from './messages.js';
import { questionsIn } from './reading/question-text.js';
import { hasProducts, type Settings } from './settings.js';
import { toNumber, type Term } from './terms.js';

const texts = textsOf('sum-levels', author);

type Name = keyof Settings;

const RANGE: Name[] = ['min', 'max', 'kind', 'tables'];
const OWN_FIRST_ROUND: Name[] = ['numbers', 'target'];

const because = (reason: Text, names: Name[]) => keyed(names, (): Phrase => [reason]);

function overruled(settings: Settings): Partial<Record<Name, Phrase>> {
  const { questions, adaptive, bonds, numbers, ask } = settings;
  if (questions) {
    const hasOperations = questionsIn(questions).every(({ operation }) => operation);
    const names: Name[] = ['rounds', 'levels', 'choices', 'adaptive', 'bonds'];
    if (hasOperations) names.push('operation');
    return because(texts['unused.questions'], [...names, ...RANGE, ...OWN_FIRST_ROUND]);
  }
  if (adaptive)
    return because(texts['unused.adaptive'], ['levels', 'kind', 'bonds', ...OWN_FIRST_ROUND]);
  if (bonds && ask === 'path')
    return because(texts['unused.bonds'], ['operation', 'levels', ...RANGE, ...OWN_FIRST_ROUND]);
  if (!numbers) return {};
  return because(texts['unused.numbers'], [
    'levels',
    'choices',
    ...(settings.rounds > 1 ? [] : RANGE),
  ]);
}

/** A `target` or `tables` that is set in vain is an error, and must stay open to be cleared. */
export function unused(settings: Settings): Partial<Record<Name, Phrase>> {
  const { ask, numbers, target, tables } = settings;
  return {
    ...(!numbers && target === null && because(texts['unused.target'], ['target'])),
    ...(!hasProducts(settings) && !tables && because(texts['unused.tables'], ['tables'])),
    ...(ask === 'result' && because(texts['unused.result'], ['choices', 'bonds'])),
    ...(ignoresSeed(settings) && because(texts['unused.questions'], ['seed'])),
    ...overruled(settings),
  };
}

/** Such as `1 1/2 2 1/4`, which is four numbers but may be meant as two. */
const looksMixed = (level: Term[]) =>
  level.length > 2 &&
  level.length % 2 === 0 &&
  level.every((term, i) =>
    i % 2 ? typeof term === 'string' && toNumber(term) < 1 : Number.isInteger(term),
  );

export function cautions(settings: Settings): Phrase[] {
  const { questions, adaptive, bonds, numbers, rounds, ask } = settings;
  if (questions) {
    const round = questionsIn(questions).findIndex(({ levels }) => levels.every(looksMixed)) + 1;
    return round ? [[texts['caution.mixed'], { round }]] : [];
  }
  if (adaptive)
    return new Set(drillsFor(settings).map(factOf)).size > 2 ? [] : [[texts['caution.same']]];
  if (bonds) return bonds < 2 * settings.choices - 2 ? [[texts['caution.bonds']]] : [];
  if (numbers && rounds === 1) return [];
  const flaw = flawOf(generatorFor(settings), settings);
  // With nothing to pick, there is nothing to guess.
  return flaw === 'same' || (flaw && ask === 'path') ? [[texts[`caution.${flaw}`]]] : [];
}
