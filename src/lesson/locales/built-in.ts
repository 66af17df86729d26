import { player as fa } from './fa.js';
import { player as fr } from './fr.js';

export const builtIn = { fa, fr };
