import { isSupported } from '../runtime/standalone/host-page.js';
import { speak, startingLanguage } from './language.js';
import { Shell } from './shell.js';
// The site fetches its languages, so it takes the games without those that the package builds in.
import '../games/avoid-primes/index.js';
import '../games/color-race/index.js';
import '../games/snake-game/index.js';
import '../games/sudoku-board/index.js';
import '../games/sum-levels/index.js';
import '../lesson/index.js';

// An older browser keeps the sentence in index.html. If a language cannot be had, English stands in.
if (isSupported())
  void speak(startingLanguage()).then(() => document.body.replaceChildren(new Shell()));
