// Importing this puts all of Sudoku's rules at hand, so that nothing waits for them.
import { lazyPatterns, lazyReader, lazyVariants } from './lazy.js';
import * as reader from './parser.js';
import * as patterns from './techniques/patterns.js';
import * as variants from './variants/index.js';

lazyReader.module = reader;
lazyPatterns.module = patterns;
lazyVariants.module = variants;
