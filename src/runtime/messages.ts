import { textsOf } from '../kit/kernel/text.js';

/** What a player reads. Pages reword these by name, so released names and placeholders stay. */
export const player = {
  noGame: 'This address names no game. Add ?game= and one of {options}.',
  noScript: 'The game could not be loaded: {file} did not arrive.',
  badLink: 'This link is damaged or cut short. Ask for it again.',
  untitledLesson: 'Lesson',

  notRecorded: 'This game is not being recorded.',
  openFromCourse: 'Open it from your course, or copy your result at the end for your teacher.',
  leavePreview: 'It is only a preview. For a grade, leave and choose Enter.',
  startAttempt: 'It is only a review. For a new grade, leave and choose “Start a new attempt”.',
  keepOpen: 'Keep this page open while it tries again, or copy your result at the end.',
  alreadyGraded: 'Already finished once. Only a new game counts.',
  notACourseGame: 'This is not the game that your teacher set. Only a new game counts.',
  notResumed: 'Your earlier game could not be continued.',
  onlyGame: 'There is only this one game. Points that you lose stay lost, even if you start again.',
  onlyGameOver: 'There is only this one game, so playing it again cannot raise your score.',

  passMarkIs: 'Pass mark: {mark}%.',
  bestScoreIs: 'Your best: {score}%.',
  markReached: 'You have passed.',
  markMissed: 'You need {mark}% to pass. Try a new game.',
  markMissedTryNow: 'You need {mark}% to pass. Try a new game before you leave.',
  markOutOfReach: 'You needed {mark}% to pass. Ask your teacher what to do next.',
  daysPractised: 'Days of practice: {done} of {days}.',
  comeBack: 'Today’s practice is done. Come back on another day.',
  practiseToday: 'To make today count, finish a game of practice.',
  previewDiffers: 'The game that counts may be a different one.',

  yourName: 'Your name',
  copy: 'Copy result',
  save: 'Save my result',
  invitation: 'To hand this in, save or copy your result.',
  bestRun: { one: 'Best run: {count} apple', other: 'Best run: {count} apples' },
  lastGame: 'Your last result',
  nameFirst: 'Type your name first.',
  copied: 'Copied. Send it to your teacher.',
  copyByHand: 'Copy this for your teacher:',
  saved: 'Find the file in your downloads, and give it to your teacher.',

  whoIsPlaying: 'Who is playing?',
  newPlayer: 'Not here? Type your name',
  beginPlaying: 'Play',
  namesStay: 'Names and progress stay in this browser.',
  removeName: 'Remove a name',
  removeWhich: 'Which name should be removed?',
  removeQuestion: 'Remove {name}, with all their progress in this browser?',
  removePlayer: 'Remove',
  keepPlayer: 'Cancel',
  someoneElse: 'Someone else is playing',
  clearQuestion: 'Clear this work, and start afresh?',
  clearWork: 'Clear it',
};

/** What a pupil reads on the pages that hold one game or lesson. */
export const messages = textsOf('runtime', player);
