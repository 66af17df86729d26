import '../index.js';
import { startingLanguage } from './language.js';
import { Shell, speak } from './shell.js';

// If the language cannot be fetched, the site opens in English.
void speak(startingLanguage()).then(() => document.body.replaceChildren(new Shell()));
