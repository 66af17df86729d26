import { Part } from '../../core/part.js';
import * as lab from './view/lab.js';

/** @neededBy lab */
export const labPart = new Part(lab);
