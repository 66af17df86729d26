import { textsOf, type Text } from './text.js';

/** What a player reads. Pages reword these by name, so released names and placeholders stay. */
export const player = {
  badValue: '{setting} is not allowed. Use {allowed}.',
  allowedRange: 'a whole number from {min} to {max}',
  allowedChoice: 'one of {options}',
  allowedLength: 'up to {max} characters',
  recordDamaged: 'This saved game is damaged or cut short.',
  recordNewer: 'This saved game is from a newer version.',
  recordForeign: 'This saved game is from another game.',
  help: 'How to play',
  newGame: 'New game',
  close: 'Close',
  discard: 'Your work on this game will be lost.',
  keepPlaying: 'Keep playing',
  score: 'Score: {percent}',
  setAside: 'Your saved game could not be used, so it was set aside.',
  allowedDice: 'up to {max} numbers from {min} to 6',
  start: 'Start',
  pause: 'Pause',
  resume: 'Resume',
  green: 'Green',
  red: 'Red',
  you: 'You',
  roll: 'Roll',
  toRoll: '{player} to roll.',
  yourRoll: 'Your turn, {player}.',
  wins: '{player} wins!',
  allowedControls: 'names of controls, such as new-game hint',
  allowedGregorian:
    'a date of the Gregorian calendar, such as 2026-12-24, and not of the Persian or Islamic one',
  allowedDate: 'a date written year first, such as 2026-12-24',
  allowedDaily: 'seed="daily" or no seed together with {name}',
  allowedWithSince: 'it together with since="…"',
  allowedFrom: 'a date no earlier than since="{since}"',
  opensOn: 'This game opens on {date}.',
  takenUp: 'This game went on in another tab.',
  notSaved: 'This browser cannot save your progress, so keep the page open.',
  notFetched: 'Part of this game did not arrive. Trying again… If this lasts, reload the page.',
  archive: 'Other days',
  leaveGame: 'Leave this game',
  toToday: 'Today’s game',
  toThisWeek: 'This week’s game',
  toDay: 'The game of {date}',
  toUnfinished: 'Finish the game of {date}',
  earlierMonth: 'Earlier',
  laterMonth: 'Later',
  dayBegun: 'begun',
  dayFinished: 'finished',
  streak: 'Streak: {count}',
  endsStreak: 'This day will not count towards your streak.',
  finishFirst: 'Finish this first.',
  bestTime: 'Best time: {time}',
  shareLine: 'Share',
  lineCopied: 'Copied. Paste it anywhere.',
  fullScreen: 'Full screen',
  hideCard: 'Put aside',
  showCard: 'Bring back: {title}',
  gameFinished: 'Finished',
};

/** What an author or a teacher reads. No game's script holds these. */
export const author = {
  'seed.label': 'Seed',
  'seed.help':
    'Gives everyone the same games. Type any word, or up to 64 characters. “daily” changes with the date.',
  'lang.label': 'Language',
  'lang.help': 'If not set, the game speaks the language of the page round it.',
  'theme.label': 'Theme',
  'theme.help': 'If not set, the game is light or dark like the page round it.',
  'theme.light': 'Light',
  'theme.dark': 'Dark',
  'storage-key.label': 'Keep progress under the name',
  'storage-key.help':
    'Keeps the game in the player’s browser through a reload. If not set, a reload begins afresh, hints and all.',
  'date.label': 'Date',
  'date.help': 'Deals the daily game of one date. Before that date, it says when it opens.',
  'since.label': 'First date of the column',
  'since.help':
    'Makes this a column: readers get the current game, and can pick any earlier one. Of your own list, each period takes the next.',
  'every.label': 'A new game every',
  'every.help': 'How often a column changes, counted from its first date.',
  'every.day': 'Day',
  'every.week': 'Week',
  'share.label': 'End with a line to share',
  'share.help':
    'It tells the time and the score, and gives nothing away. If not set, only a column or a dated game has one.',
  'without.label': 'Controls to leave out',
  'without.help':
    'Their names, with spaces between, such as new-game. “panel” leaves out the status and the controls.',
  'readonly.label': 'Only show the game',
  'readonly.help': 'The reader sees the game, and cannot play it.',
};

/** The texts that every game has. */
export const common = textsOf('shared', player);

/** All that a game says. Its `rules` have one line for each point. */
export type GameMessages = Record<string, Text> & { title: Text; rules: Text };
