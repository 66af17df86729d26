import { isSupported } from '../hosts/standalone/fallback.js';
import '../index.js';
import { startingLanguage } from './language.js';
import { Shell, speak } from './shell.js';

// An older browser keeps the sentence in index.html. If a language cannot be had, English stands in.
if (isSupported())
  void speak(startingLanguage()).then(() => document.body.replaceChildren(new Shell()));
