// How much sooner adaptive Sum Levels teaches a simulated pupil than random practice does.
import { questionsToLearn, TABLES, UNKNOWN } from './simulated-pupil.js';

const PUPILS = 200;
const MOST_SHARE = 0.5;

export const learning = {
  title: `Questions to learn 8 facts of 66, as the mean of ${PUPILS} simulated pupils`,
  heads: ['Unknown', 'Games a day', 'Random', 'Adaptive', 'Share'],
  async *measure() {
    const { sumLevels: game } = await import('../../dist/games/sum-levels/game.js');
    const { readAttributes } = await import('../../dist/kit/kernel/author-settings.js');
    const { Random } = await import('../../dist/kit/rules.js');

    function mean(attributes, chooseUnknown, gamesADay) {
      const settings = game.settle(readAttributes(game, attributes).settings);
      let total = 0;
      for (let pupil = 0; pupil < PUPILS; pupil++) {
        const random = new Random(pupil);
        const unknown = chooseUnknown(random);
        total += questionsToLearn({ game, settings, random, unknown, gamesADay });
      }
      return total / PUPILS;
    }

    for (const [name, chooseUnknown] of Object.entries(UNKNOWN)) {
      const atRandom = mean(TABLES, chooseUnknown, 1);
      for (const gamesADay of [1, 5]) {
        const adaptive = mean({ ...TABLES, adaptive: '' }, chooseUnknown, gamesADay);
        const share = adaptive / atRandom;
        yield {
          cells: [name, gamesADay, atRandom.toFixed(0), adaptive.toFixed(0), share.toFixed(2)],
          target: `${MOST_SHARE} at most`,
          isMet: share <= MOST_SHARE,
        };
      }
    }
  },
};
