import { animate } from './motion.js';

export const tumble = (die: Element | null): void =>
  animate(die, { rotate: ['-200deg', '12deg', '0deg'], scale: [0.5, 1.12, 1] }, 380);
