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

  yourName: 'Your name',
  copy: 'Copy result',
  invitation: 'To hand this in, copy your result.',
  bestRun: { one: 'Best run: {count} apple', other: 'Best run: {count} apples' },
  lastGame: 'Your last result',
  nameFirst: 'Type your name first.',
  copied: 'Copied. Send it to your teacher.',
  copyByHand: 'Copy this for your teacher:',
};

/** What an author or a teacher reads. */
export const author = {
  badAddress: 'Give a web address, such as https://example.org/games/',
  linkTooLong: 'These options do not fit in a link of {max} characters. Use a file instead.',
  badFormat: 'The format must be one of {options}, not "{format}".',
  titleTooLong: 'The title is too long. Use up to {max} characters.',
  badPassMark: 'The pass mark must be a number from 0 to 100.',
  markNeedsScorm: 'A pass mark needs a SCORM package: an HTML file reports to no gradebook.',
  markNeedsScore: 'A pass mark needs a score, and this {game} has none. {advice}',
  leaveMarkOut: 'Leave the pass mark out.',
  markIsFraction:
    'The pass mark is out of 100, so {mark} passes almost anyone. Did you mean {meant}?',
  noScoreIn2004:
    'This has no score, and in SCORM 2004 Moodle grades that as 0. Choose SCORM 1.2 instead.',
  noSecondChance:
    'Every new game is this same one, and lost points stay lost, so a pupil who misses the pass mark can never reach it.',
};
