import { Part } from './part.js';
import * as schedule from './schedule.js';

/**
 * @neededBy date
 * @neededBy since
 * @neededBy seed /daily/
 */
export const schedulePart = new Part(schedule);
