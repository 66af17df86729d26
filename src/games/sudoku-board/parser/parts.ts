import { Part } from '../../../core/part.js';
import * as reader from './reader.js';

/** Reads every puzzle that is not a line of bare digits. */
export const readerPart = new Part(reader);
