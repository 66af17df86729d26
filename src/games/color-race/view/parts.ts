import { Part } from '../../../core/part.js';
import * as lab from './lab.js';
import * as podium from './podium.js';

/** @neededBy lab */
export const labPart = new Part(lab);
/** Fetched once the winner is home. */
export const podiumPart = new Part(podium);
