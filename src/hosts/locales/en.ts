/** What a player reads. Pages reword these by name, so released names and placeholders stay. */
export const player = {
  noGame: 'This address names no game. Add ?game= and one of {options}.',
  noScript: 'The game could not be loaded: {file} did not arrive.',
  notRecorded: 'This game is not being recorded.',
  alreadyGraded: 'Already finished once. Only a new game counts.',
  notResumed: 'Your earlier game could not be continued.',
  yourName: 'Your name',
  copy: 'Copy result',
  invitation: 'To hand this in, copy your result.',
  bestRun: { one: 'Best run: {count} apple', other: 'Best run: {count} apples' },
  lastGame: 'Your last result',
  nameFirst: 'Type your name first.',
  copied: 'Copied. Send it to your teacher.',
  copyByHand: 'Copy this for your teacher:',
};
