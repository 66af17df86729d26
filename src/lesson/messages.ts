import { textsOf } from '../kit/kernel/text.js';

/** What a player reads. Pages reword these by name, with the tag `game-lesson`. */
export const player = {
  steps: 'Steps of the lesson',
  stepOf: 'Step {step} of {count}',
  stepNamed: 'Step {step}: {name}',
  reading: 'Reading',
  stepDone: 'Done',
  stepBegun: 'Not finished',
  stepNotBegun: 'Not begun',
  scoreSoFar: 'Score so far: {percent}',
  passMark: 'Pass mark: {percent}',
  previousStep: 'Back',
  nextStep: 'Next',
  summary: 'Summary',
  stepsLeft: { one: '{count} game left to finish.', other: '{count} games left to finish.' },
  lessonDone: 'You have finished the lesson.',
  markReached: 'You have reached the pass mark.',
  markMissed: 'You have not reached the pass mark yet. Try a step again: your best score counts.',
  goOn: 'Go on',
  tryAgain: 'Try again',
  worthAnotherLook: 'Worth another look:',
  yourAnswer: 'Your first answer:',
  inStep: 'Step {step}: {cause}',
  stepCount: 'A lesson has from 1 to {max} steps.',
  manyGames: 'A step can hold only one game.',
  allowedNumber: 'a number from 0 to {max}',
  tooLarge: 'With this game the lesson is too large to save. Make it smaller, or split the lesson.',
  otherLesson: 'This saved work is from another lesson, or the lesson has been changed.',
  notAGame: '{tag} has a data-weight, but it is not a game and holds none.',
  minimumNeedsScore: 'This game has no score, so it cannot have a minimum.',
  minimumNeedsRetry: 'Another try cannot raise this game’s score, so it cannot have a minimum.',
  minimumIs: 'At least {percent} to pass',
  minimumMissed: 'To pass, you need at least {percent} in step {step}.',
  passOutOfReach:
    'You have not passed, and another try cannot change that. Ask your teacher what to do next.',
  gameAwaited: 'This step’s game has not arrived yet.',
  skipStep: 'Skip',
  toStep: 'Go to step {step}',
  toResult: 'See your result',
  practiseAgain: 'Practise again',
  todaysLesson: 'Today’s lesson',
  lessonOfDay: 'The lesson of {date}',
  unfinishedLesson: 'Finish the lesson of {date}',
};

/** What an author reads about a lesson file. */
export const author = {
  fileTooLong: 'A lesson file can have up to {max} characters.',
  notJson: 'This is not a lesson file: it cannot be read as JSON. {cause}',
  notLesson: 'This is not a lesson file: it needs a list named "steps".',
  needsFields: '"{name}" must be a set of names and values, between curly brackets.',
  needsText: '"{name}" must be text, in quotation marks.',
  textTooLong: '"{name}" can have up to {max} characters.',
  unknownName: 'There is no "{name}" here. Use one of {options}.',
  emptyStep: 'A step needs some text, a game, or both.',
  needsGame: '"{name}" needs a "game" beside it.',
  allowedLanguage: 'a language code, such as en or fa',
  nothingScored: 'The lesson has a pass mark, but none of its games has a score that counts.',
};

export const messages = textsOf('lesson', player);
