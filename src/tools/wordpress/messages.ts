/** The plugin's own texts. Each is also its name for WordPress's translation functions. */
export const author = {
  game: 'Game',
  description: 'A small game that readers play in the page.',
  settings: 'Settings',
  chooseGame: 'Choose a game in the sidebar.',
  notSet: 'Not set',
  notSetWithDefault: 'Not set (%s)',
  example: 'e.g. %s',
  badGame: 'game="%1$s" is not allowed. Use one of %2$s.',
  badLesson: 'This lesson cannot be read. Copy its shortcode from the builder again.',
};
