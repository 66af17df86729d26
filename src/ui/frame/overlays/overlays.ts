// What is laid over a game only after its first move, or when the player asks.
export { Cards } from './cards.js';
export { renderConfetti, renderEnding } from './ending.js';
export { renderQuestion, renderRules, renderSheet } from './sheet.js';
export { styles } from './styles.js';
