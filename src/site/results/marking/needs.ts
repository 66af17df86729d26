// Who needs help: the number facts that pupils do not know yet, and the pupils who are behind.
import { CATALOG } from '../../../games/catalog.js';
import type { Embed } from '../../../tools/embed.js';
import { shownPercent } from '../words.js';
import { distinct, groupBy } from './groups.js';
import { averageOf, inOrderOfPlay, triesOf, type Entry, type Pupil } from './markbook.js';
import type { Asked, Played } from './marker.js';

/** A pupil needs help below this average, or with so many facts that they do not know. */
export const LOW_AVERAGE = 60;
export const MANY_FACTS = 5;

const FACT = /^(\d+)(\D)(\d+)$/;

/** What one pupil has shown of one fact. */
export interface Showing {
  pupil: Pupil;
  /** Each day's first answer, the earliest first. A later one may only repeat what was just shown. */
  answers: Asked[];
}

export interface Fact {
  /** As `Question.fact` names it, such as `7×8`. */
  id: string;
  sign: string;
  numbers: [smaller: number, larger: number];
  /** How many pupils were asked it. */
  askedCount: number;
  /** Those who were wrong the last time. Whoever has been wrong most often comes first. */
  unknownTo: Showing[];
  /** Those who were asked other facts. An adaptive game holds the hard ones back from the weakest. */
  notAsked: Pupil[];
}

const missesIn = ({ answers }: Showing) =>
  answers.filter(({ question }) => !question.isRight).length;

function showingsOf(pupil: Pupil): Showing[] {
  const all = inOrderOfPlay(triesOf(pupil)).flatMap((own) =>
    own.played.asked.flatMap((asked) => (asked.question.fact ? { own, asked } : [])),
  );
  // A lesson that is handed in again still holds its earlier answers, which are no news.
  const fresh = distinct(all, ({ own: { played }, asked }) => {
    const { step, given } = asked;
    const place = [played.activity, given.deal.key, step, given.index, given.answer];
    return played.isLesson ? JSON.stringify(place) : asked;
  });
  return groupBy(fresh, ({ asked }) => asked.question.fact).map((ofOneFact) => ({
    pupil,
    answers: distinct(ofOneFact, ({ own }) => own.date ?? own).map(({ asked }) => asked),
  }));
}

/** Every fact that anybody was asked. The one that the most pupils do not know comes first. */
export function factsOf(pupils: readonly Pupil[]): Fact[] {
  const idOf = ({ answers }: Showing) => answers[0]!.question.fact!;
  const all = pupils.flatMap(showingsOf);
  const practising = [...new Set(all.map(({ pupil }) => pupil))];
  const facts = groupBy(all, idOf).map((showings): Fact => {
    const asked = new Set(showings.map(({ pupil }) => pupil));
    const [id, smaller, sign, larger] = FACT.exec(idOf(showings[0]!))!;
    const unknownTo = showings
      .filter(({ answers }) => !answers.at(-1)!.question.isRight)
      .sort((a, b) => missesIn(b) - missesIn(a));
    return {
      id,
      sign: sign!,
      numbers: [+smaller!, +larger!],
      askedCount: showings.length,
      unknownTo,
      notAsked: practising.filter((pupil) => !asked.has(pupil)),
    };
  });
  return facts.sort(
    (a, b) => b.unknownTo.length - a.unknownTo.length || a.askedCount - b.askedCount,
  );
}

export interface Need {
  pupil: Pupil;
  average: Pick<Played, 'score' | 'passMark'>;
  /** Finished, but below a pass mark or a minimum. */
  failed: Entry[];
  unknown: Fact[];
}

const isLow = ({ score, passMark }: Need['average']): boolean =>
  score !== null && shownPercent(score, passMark) < (passMark || LOW_AVERAGE);

/** The teacher's own pass mark comes before ours. */
export const isWeak = ({ best: { played } }: Entry): boolean =>
  played.hasPassed === null ? isLow(played) : !played.hasPassed;

/** The pupils who need help, with the lowest average first. */
export function needsOf(pupils: readonly Pupil[], facts: readonly Fact[]): Need[] {
  const unknownFacts = new Map(pupils.map((pupil) => [pupil, [] as Fact[]]));
  for (const fact of facts)
    for (const { pupil } of fact.unknownTo) unknownFacts.get(pupil)!.push(fact);
  return pupils
    .flatMap((pupil) => {
      const entries = [...pupil.entries.values()];
      const failed = entries.filter(({ best }) => best.played.hasPassed === false);
      const unknown = unknownFacts.get(pupil)!;
      const average = averageOf(pupil);
      const isBehind = isLow(average) && entries.some(isWeak);
      const needsHelp = isBehind || failed.length || unknown.length >= MANY_FACTS;
      return needsHelp ? { pupil, average, failed, unknown } : [];
    })
    .sort((a, b) => (a.average.score ?? 1) - (b.average.score ?? 1));
}

/** A game that practises facts which somebody does not know, from the game that asked the first. */
export function practiceFor(facts: readonly Fact[]): Embed | undefined {
  const tag = facts[0]?.unknownTo[0]?.answers[0]!.tag;
  const attributes = tag && CATALOG[tag].practiceFor?.(facts.map(({ id }) => id));
  return tag && attributes && { tag, attributes };
}
