// What a package tells a pupil, worked out from how things stand.
import type { Phrase } from '../../kit/kernel/text.js';
import type { Activity } from '../activity/activity.js';
import { outOf100, type Rules, type Standing } from '../activity/standing.js';
import { messages } from '../messages.js';
import type { Recording } from './tracker.js';

export interface Situation extends Rules {
  recording: Recording;
  isWorkLost: boolean;
  notCounted: Activity['notCounted'];
  /** Whether every new game is the same one. */
  hasOnlyOneDeal: boolean;
  /** What is on the learner's record. */
  recorded: Standing;
  /** Whether the pass mark has been reached, on the record or off it. */
  hasPassed: boolean;
  isFinished: boolean;
}

const REMEDIES = {
  refused: messages.keepOpen,
  preview: messages.leavePreview,
  review: messages.startAttempt,
  'no session': messages.openFromCourse,
};

/** The one thing that most needs saying, with what to do about it. */
export function noticeFor(situation: Situation): Phrase[] {
  const { recording, notCounted, hasOnlyOneDeal, isWorkLost } = situation;
  if (recording !== 'on') return [[messages.notRecorded], [REMEDIES[recording]]];
  if (notCounted === 'not the author’s') return [[messages.notACourseGame]];
  if (isWorkLost) return [[messages.notResumed]];
  return notCounted ? [[hasOnlyOneDeal ? messages.onlyGameOver : messages.alreadyGraded]] : [];
}

/** What is asked of the pupil, which is shown from the start. */
export function goalFor({ passMark: mark, recorded, hasOnlyOneDeal }: Situation): Phrase[] {
  const goal: Phrase[] = [];
  if (mark !== null) {
    goal.push([messages.passMarkIs, { mark }]);
    if (recorded.score !== null)
      goal.push([messages.bestScoreIs, { score: outOf100(recorded.score) }]);
    if (recorded.hasPassed) goal.push([messages.markReached]);
  }
  if (hasOnlyOneDeal) goal.push([messages.onlyGame]);
  return goal;
}

/** For the end of a game: whether the mark was reached, and what to do next. */
export function verdictFor(situation: Situation): Phrase[] {
  const { passMark: mark, retry, hasPassed, hasOnlyOneDeal, isFinished } = situation;
  if (mark === null || !isFinished) return [];
  if (hasPassed) return [[messages.markReached]];
  if (hasOnlyOneDeal) return [[messages.markOutOfReach, { mark }]];
  return [[retry ? messages.markMissed : messages.markMissedTryNow, { mark }]];
}
