// SCORM 1.2 and 2004 say the same things in different words, and each refuses the other's.
import { SCORE_STEPS } from '../../kit/kernel/grading.js';
import type { Objective } from '../activity/report.js';
import { outOf100, type Standing } from '../activity/standing.js';

export type Version = 'scorm12' | 'scorm2004';

/** Elements of the data model and their values, in the order that they must be set. */
export type Data = Record<string, string>;

export interface Dialect {
  /** The name under which the LMS offers its functions. */
  api: string;
  functions: Record<'start' | 'get' | 'set' | 'commit' | 'finish' | 'error', string>;
  /** What comes before `credit`, `exit`, `score` and `session_time`. */
  core: string;
  mode: string;
  /** An interaction's field for the answer, and its result for a miss. */
  response: string;
  miss: string;
  /** Whether an interaction has a field for its question. */
  hasDescription: boolean;
  duration(milliseconds: number): string;
  readStanding(get: Get): Standing;
  status(standing: Standing): Data;
  /** The score as an LMS must take it, and in the other forms that it may refuse. */
  score(score: number): { needed: Data; optional: Data };
  /** The fields of an objective, other than its id, under this prefix. */
  objective(prefix: string, objective: Objective): Data;
  /** What to write on a preview. */
  preview(get: Get): Data;
}

type Get = (element: string) => string;

const range = (core: string): Data => ({
  [`${core}.score.min`]: '0',
  [`${core}.score.max`]: '100',
});

/** An LMS may take any raw score as a percentage, whatever `max` is. */
const raw = (core: string, score: number): Data => ({
  [`${core}.score.raw`]: `${outOf100(score)}`,
});

const scaled = (core: string, score: number): Data => ({
  [`${core}.score.scaled`]: `${Math.round(score * SCORE_STEPS) / SCORE_STEPS}`,
});

function readScore(text: string, full: number): number | null {
  const score = parseFloat(text) / full;
  return score >= 0 ? Math.min(score, 1) : null;
}

const readVerdict = (status: string) => ({ passed: true, failed: false })[status] ?? null;
const verdict = (hasPassed: boolean) => (hasPassed ? 'passed' : 'failed');
const completion = (isComplete: boolean) => (isComplete ? 'completed' : 'incomplete');

const STAGES = { 'not begun': 'not attempted', begun: 'incomplete', done: 'completed' };

const LESSON_STATUS = 'cmi.core.lesson_status';

const scorm12: Dialect = {
  api: 'API',
  functions: {
    start: 'LMSInitialize',
    get: 'LMSGetValue',
    set: 'LMSSetValue',
    commit: 'LMSCommit',
    finish: 'LMSFinish',
    error: 'LMSGetLastError',
  },
  core: 'cmi.core',
  mode: 'cmi.core.lesson_mode',
  response: 'student_response',
  miss: 'wrong',
  hasDescription: false,
  duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60]
      .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
      .join(':');
  },
  readStanding(get) {
    const status = get(LESSON_STATUS);
    const hasPassed = readVerdict(status);
    const isComplete = hasPassed !== null || status === 'completed';
    return { score: readScore(get('cmi.core.score.raw'), 100), isComplete, hasPassed };
  },
  // There is only the one status, and a verdict in it would close the activity.
  status: ({ isComplete, hasPassed }) => ({
    [LESSON_STATUS]: isComplete && hasPassed !== null ? verdict(hasPassed) : completion(isComplete),
  }),
  score: (score) => ({ needed: raw('cmi.core', score), optional: range('cmi.core') }),
  objective: (prefix, { stage, score, hasPassed }) => ({
    ...(stage !== 'not begun' && { ...raw(prefix, score), ...range(prefix) }),
    [`${prefix}.status`]: hasPassed === null ? STAGES[stage] : verdict(hasPassed),
  }),
  // Moodle completes whoever leaves with no status, even from a preview.
  preview: (get): Data =>
    get(LESSON_STATUS) === 'not attempted' ? { [LESSON_STATUS]: 'browsed' } : {},
};

const scorm2004: Dialect = {
  api: 'API_1484_11',
  functions: {
    start: 'Initialize',
    get: 'GetValue',
    set: 'SetValue',
    commit: 'Commit',
    finish: 'Terminate',
    error: 'GetLastError',
  },
  core: 'cmi',
  mode: 'cmi.mode',
  response: 'learner_response',
  miss: 'incorrect',
  hasDescription: true,
  duration: (milliseconds) => `PT${Math.round(milliseconds / 10) / 100}S`,
  readStanding: (get) => ({
    score: readScore(get('cmi.score.scaled'), 1) ?? readScore(get('cmi.score.raw'), 100),
    hasPassed: readVerdict(get('cmi.success_status')),
    isComplete: get('cmi.completion_status') === 'completed',
  }),
  status: ({ isComplete, hasPassed }) => ({
    'cmi.completion_status': completion(isComplete),
    ...(hasPassed !== null && { 'cmi.success_status': verdict(hasPassed) }),
  }),
  score: (score) => ({
    needed: scaled('cmi', score),
    optional: { ...range('cmi'), ...raw('cmi', score) },
  }),
  objective: (prefix, { stage, score, hasPassed }) => ({
    ...(stage !== 'not begun' && {
      ...scaled(prefix, score),
      ...raw(prefix, score),
      ...range(prefix),
    }),
    [`${prefix}.completion_status`]: STAGES[stage],
    ...(hasPassed !== null && { [`${prefix}.success_status`]: verdict(hasPassed) }),
  }),
  preview: () => ({}),
};

export const DIALECTS: Record<Version, Dialect> = { scorm12, scorm2004 };
