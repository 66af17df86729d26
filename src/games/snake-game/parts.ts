import { Part } from '../../core/part.js';
import * as replay from './view/replay.js';
import * as stepwise from './view/stepwise.js';

export const replayPart = new Part(replay);
/** @neededBy stepwise */
export const stepwisePart = new Part(stepwise);
