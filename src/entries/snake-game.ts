import { addSnakeGameTexts } from '../locales/built-in.js';

export * from '../games/snake-game/index.js';
export { addMessages } from '../kit/kernel/languages.js';
export type { Messages } from '../kit/kernel/text.js';
// This types the tag in React's, Vue's and Svelte's templates too.
export type {} from '../frameworks.js';

addSnakeGameTexts();
