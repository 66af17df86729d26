import { Part } from '../../../core/part.js';
import * as replay from './replay.js';
import * as stepwise from './stepwise.js';

export const replayPart = new Part(replay);
/** @neededBy stepwise */
export const stepwisePart = new Part(stepwise);
