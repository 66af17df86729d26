/** What a player reads. Pages reword these by name, so released names and placeholders stay. */
export const player = {
  allowedNumbers:
    '2 to 8 levels split by “;”, each with the same count (2 to 8) of whole numbers from −999 to 999',
  allowedOrder: 'values where min="{min}" does not exceed max="{max}"',
  allowedTarget: 'a sum that numbers="…" can make, such as {sum}',
  targetAlone: 'it together with numbers="…"',
  title: 'Sum Levels',
  rules:
    'Pick one number on each level, from the top down, so that they add up to the target.\n“I’m done” checks your sum. Any picks that make the target are right.\n“Oops!” clears your picks, and “Replay” brings a new game.\nA round scores if it is right at the first check.',
  start: 'Start',
  replay: 'Replay',
  oops: 'Oops!',
  done: "I'm done",
  next: 'Next round',
  won: 'You won!',
  wrong: 'Wrong!',
  target: 'Target',
  level: 'Level {level}',
  round: 'Round {round} of {rounds}',
  intro: 'Press Start, then pick one number on each level.',
  picked: 'You picked {number}.',
  pick: 'Make {target}: pick a number on level {level}.',
  check: 'Do your picks add up to {target}?',
  over: 'That makes {sum}, which is {gap} too many.',
  under: 'That makes {sum}, which is {gap} too few.',
  retry: 'Press Oops! to try again.',
  onlyWay: 'That was the only way.',
  otherWays: { one: 'There was {count} other way.', other: 'There were {count} other ways.' },
  summary: 'Right at the first check: {right} of {rounds}.',
};

/** What an author or a teacher reads. No game's script holds these. */
export const author = {
  summary: 'Pick one number on each level to make the target.',
  subject: 'Mental addition',
  inClass:
    'It grows with the child: from three small numbers to eight levels with negatives, in as many rounds as you set.',
  'levels.label': 'Levels',
  'levels.help': 'How many numbers go into the sum.',
  'choices.label': 'Numbers on each level',
  'choices.help': 'How many there are to choose from.',
  'min.label': 'Lowest number',
  'min.help': 'For the rounds dealt at random. It may be negative.',
  'max.label': 'Highest number',
  'max.help': 'For the rounds dealt at random.',
  'rounds.label': 'Rounds',
  'rounds.help': 'The score is the share of rounds right at the first check.',
  'numbers.label': 'Your own first round',
  'numbers.help':
    'Its levels, with a semicolon between them. They also set the shape of every round.',
  'target.label': 'Your own target',
  'target.help': 'For your own first round, which must be able to make it.',
  'edition.classic': 'Classic',
  'edition.fiveRounds': 'Five rounds',
  'edition.negatives': 'Negatives',
  outcome: {
    one: '{right} of {count} round right first time',
    other: '{right} of {count} rounds right first time',
  },
};
