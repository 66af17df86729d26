// What a package tells a pupil, worked out from how things stand.
import type { Phrase } from '../../kit/kernel/text.js';
import type { Activity } from '../activity/activity.js';
import { outOf100, type Requirements, type Standing } from '../activity/standing.js';
import { messages } from '../messages.js';
import type { Recording } from './tracker.js';

export interface Visit extends Requirements {
  recording: Recording;
  isWorkLost: boolean;
  notCounted: Activity['notCounted'];
  triesLeft: Activity['triesLeft'];
  /** How many more days of practice are needed. */
  daysLeft: number;
  hasPractisedToday: boolean;
  /** What is on the learner's record. */
  recorded: Standing;
  /** Whether the pass mark has been reached, on the record or off it. */
  hasPassed: boolean;
  isFinished: boolean;
}

const REMEDIES = {
  refused: messages.keepOpen,
  review: messages.startAttempt,
  'no session': messages.openFromCourse,
};

/** The one thing that most needs saying, with what to do about it. */
export function noticeFor(visit: Visit): Phrase[] {
  const { recording, notCounted, triesLeft, isWorkLost } = visit;
  if (recording === 'preview')
    return [[messages.notRecorded], [messages.leavePreview], [messages.previewDiffers]];
  if (recording !== 'on') return [[messages.notRecorded], [REMEDIES[recording]]];
  if (notCounted === 'not the author’s') return [[messages.notACourseGame]];
  if (isWorkLost) return [[messages.notResumed]];
  if (!notCounted) return [];
  return [[triesLeft === 'only ever one' ? messages.onlyGameOver : messages.alreadyGraded]];
}

/** What is asked of the pupil, which is shown from the start. */
export function goalFor(visit: Visit): Phrase[] {
  const { passMark: mark, days = 0, daysLeft, recorded, recording, triesLeft } = visit;
  const goal: Phrase[] = [];
  if (mark !== null) {
    goal.push([messages.passMarkIs, { mark }]);
    if (recorded.score !== null)
      goal.push([messages.bestScoreIs, { score: outOf100(recorded.score) }]);
    if (recorded.hasPassed) goal.push([messages.markReached]);
  }
  if (days > 1 && recording !== 'preview')
    goal.push([messages.daysPractised, { done: days - daysLeft, days }]);
  if (triesLeft === 'only ever one') goal.push([messages.onlyGame]);
  return goal;
}

/** For the end of a game: whether the mark was reached, and what to do next. */
export function verdictFor(visit: Visit): Phrase[] {
  const { passMark: mark, retry, hasPassed, triesLeft, daysLeft, isFinished } = visit;
  if (!isFinished) return [];
  if (daysLeft && visit.recording !== 'preview')
    return [[visit.hasPractisedToday ? messages.comeBack : messages.practiseToday]];
  if (mark === null) return [];
  if (hasPassed) return [[messages.markReached]];
  if (triesLeft !== 'some') return [[messages.markOutOfReach, { mark }]];
  return [[retry ? messages.markMissed : messages.markMissedTryNow, { mark }]];
}
