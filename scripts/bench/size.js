import { gzippedSize, SCRIPTS } from '../lib/size.js';
import { kB } from './table.js';

const SMALL_GAME_BUDGET = 20_000;
const BUDGETS = { 'sudoku-board.js': 36_000, 'game-widgets.js': 60_000 };

export const size = {
  title: 'Script size',
  heads: ['Script', 'Gzipped'],
  *measure() {
    for (const script of SCRIPTS) {
      const bytes = gzippedSize(script);
      const budget = BUDGETS[script] ?? SMALL_GAME_BUDGET;
      const cells = [`\`${script}\``, kB(bytes)];
      yield { cells, target: `${budget / 1000} kB`, isMet: bytes <= budget };
    }
  },
};
