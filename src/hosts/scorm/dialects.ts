// SCORM 1.2 and 2004 say the same things in different words, and each refuses the other's.

export type Version = 'scorm12' | 'scorm2004';

/** How a learner stands. It only ever improves. */
export interface Standing {
  /** The best score, from 0 to 1. */
  score: number | null;
  isComplete: boolean;
  /** `null` until a game has been held to a pass mark. */
  hasPassed: boolean | null;
}

/** Elements of the data model and their values, in the order that they must be set. */
export type Data = Record<string, string>;

export interface Dialect {
  /** The name under which the LMS offers its functions. */
  api: string;
  functions: Record<'start' | 'get' | 'set' | 'commit' | 'finish', string>;
  /** What comes before `credit`, `exit`, `score` and `session_time`. */
  core: string;
  mode: string;
  /** An interaction's field for the answer, and its result for a miss. */
  response: string;
  miss: string;
  duration(milliseconds: number): string;
  readStatus(get: (element: string) => string): Omit<Standing, 'score'>;
  status(standing: Omit<Standing, 'score'>): Data;
  score(score: number): Data;
}

/** A score out of 100, to two decimals. An LMS may take any score as a percentage, whatever `max` is. */
export const rawScore = (score: number): string => `${Math.round(score * 10_000) / 100}`;

const outOf100 = (core: string, score: number): Data => ({
  [`${core}.score.min`]: '0',
  [`${core}.score.max`]: '100',
  [`${core}.score.raw`]: rawScore(score),
});

const readVerdict = (status: string) => ({ passed: true, failed: false })[status] ?? null;
const verdict = (hasPassed: boolean) => (hasPassed ? 'passed' : 'failed');
const completion = (isComplete: boolean) => (isComplete ? 'completed' : 'incomplete');

const scorm12: Dialect = {
  api: 'API',
  functions: {
    start: 'LMSInitialize',
    get: 'LMSGetValue',
    set: 'LMSSetValue',
    commit: 'LMSCommit',
    finish: 'LMSFinish',
  },
  core: 'cmi.core',
  mode: 'cmi.core.lesson_mode',
  response: 'student_response',
  miss: 'wrong',
  duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60]
      .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
      .join(':');
  },
  readStatus(get) {
    const status = get('cmi.core.lesson_status');
    const hasPassed = readVerdict(status);
    return { hasPassed, isComplete: hasPassed !== null || status === 'completed' };
  },
  status: ({ isComplete, hasPassed }) => ({
    'cmi.core.lesson_status': hasPassed === null ? completion(isComplete) : verdict(hasPassed),
  }),
  score: (score) => outOf100('cmi.core', score),
};

const scorm2004: Dialect = {
  api: 'API_1484_11',
  functions: {
    start: 'Initialize',
    get: 'GetValue',
    set: 'SetValue',
    commit: 'Commit',
    finish: 'Terminate',
  },
  core: 'cmi',
  mode: 'cmi.mode',
  response: 'learner_response',
  miss: 'incorrect',
  duration: (milliseconds) => `PT${Math.round(milliseconds / 10) / 100}S`,
  readStatus: (get) => ({
    hasPassed: readVerdict(get('cmi.success_status')),
    isComplete: get('cmi.completion_status') === 'completed',
  }),
  status: ({ isComplete, hasPassed }) => ({
    'cmi.completion_status': completion(isComplete),
    ...(hasPassed !== null && { 'cmi.success_status': verdict(hasPassed) }),
  }),
  score: (score) => ({
    ...outOf100('cmi', score),
    'cmi.score.scaled': `${Math.round(score * 10_000) / 10_000}`,
  }),
};

export const DIALECTS: Record<Version, Dialect> = { scorm12, scorm2004 };
