// A strict user of the installed package. It is compiled, never run.
import { addMessages, SnakeGame, type SnakeGameMove, type SudokuBoardState } from 'game-widgets';
import { winChance } from 'game-widgets/avoid-primes/rules';
import { Board, odds } from 'game-widgets/color-race/rules';
import { createMatch, loadMatch } from 'game-widgets/engine';
import { generate, rate } from 'game-widgets/sudoku-board/rules';
import { SumLevels } from 'game-widgets/sum-levels';
import { possibleSums } from 'game-widgets/sum-levels/rules';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? 1 : 0;

/** Compiles only if the value has exactly this type, which `any` does not. */
declare function typeOf<Actual>(value: Actual): {
  is<Wanted>(...mismatch: Same<Actual, Wanted> extends 1 ? [] : [never]): void;
};

// Tags
const primes = document.createElement('avoid-primes');
const race = document.createElement('color-race');
const snake = document.querySelector('snake-game')!;
const sudoku = document.createElement('sudoku-board');
const sums = document.createElement('sum-levels');
typeOf(snake).is<SnakeGame>();
typeOf(sums).is<SumLevels>();

// Settings: a getter gives the typed value, and a setter also takes text or null.
typeOf(snake.cols).is<number>();
typeOf(snake.goal).is<number | null>();
typeOf(snake.stepwise).is<boolean>();
typeOf(primes.positions).is<{ green: number; red: number }>();
typeOf(race.humans).is<('green' | 'red' | 'yellow' | 'blue')[]>();
typeOf(sudoku.difficulty).is<'easy' | 'medium' | 'hard' | 'expert'>();
typeOf(sums.numbers).is<number[][] | null>();
typeOf(sums.storageKey).is<string | null>();
snake.cols = 12;
snake.cols = '12';
snake.cols = null;
snake.snake = [{ x: 4, y: 0 }];
sudoku.puzzle = [[1, null, 0, 4]];
// @ts-expect-error A flag is no number of columns.
snake.cols = true;
// @ts-expect-error No sudoku has this size.
sudoku.size = 5;
// @ts-expect-error That is another game's setting.
sums.cols = 3;

// State and moves
typeOf(sudoku.state).is<SudokuBoardState | null>();
typeOf(snake.state!.snake[0]!.x).is<number>();
typeOf(primes.result!.score).is<number | null>();
const turn: SnakeGameMove = { type: 'turn', direction: 'north' };
typeOf(snake.play(turn)).is<boolean>();
sudoku.play({ type: 'set', cell: 2, value: 4 });
// @ts-expect-error There is no such direction.
snake.play({ type: 'turn', direction: 'up' });
// @ts-expect-error An operation needs its operator.
primes.play({ type: 'operate' });
// @ts-expect-error The state is read-only.
snake.state = null;
// @ts-expect-error The session is the element's own.
void snake.session;

// Events
snake.addEventListener('apple-eat', ({ detail }) => typeOf(detail.eaten).is<number>());
snake.addEventListener('game-move', ({ detail }) => typeOf(detail.move).is<SnakeGameMove>());
sums.addEventListener('game-end', ({ detail }) => typeOf(detail.game).is<'sum-levels'>());
race.addEventListener('keydown', (event) => typeOf(event).is<KeyboardEvent>());
document.addEventListener('game-end', ({ detail }) => typeOf(detail.durationMs).is<number>());
// @ts-expect-error That is another game's detail.
primes.addEventListener('pawn-return', ({ detail }) => detail.rank);

// The engine and the rules
const match = createMatch('color-race', { cols: '3' });
typeOf(match.state.die).is<number | null>();
const loaded = loadMatch(match.save());
if (loaded.game === 'snake-game') typeOf(loaded.state.eaten).is<number>();
// @ts-expect-error There is no such game.
createMatch('chess');
// @ts-expect-error That is another game's move.
match.play({ type: 'step' });
typeOf(winChance(0, 0)).is<number>();
typeOf(odds(7, 5).first.green).is<number>();
typeOf(possibleSums([[1, 2]])).is<number[]>();
typeOf(rate(generate({ difficulty: 'hard' })).rating).is<number>();
new Board(7, 5).play();
addMessages('snake-game', 'de', { title: 'Schlange' });
