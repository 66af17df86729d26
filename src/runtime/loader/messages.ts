/** What stands in a game's place. The build writes these into the scripts, which have no game yet. */
export const player = {
  notFetched: 'Trying again to load the game… If this lasts, reload the page.',
  tooOld: 'This game needs a newer browser.',
};
