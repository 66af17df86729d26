import { Part } from '../../core/part.js';
import * as calendar from './calendar.js';

/**
 * @neededBy date
 * @neededBy since
 * @neededBy seed /daily/
 * @neededBy share
 */
export const calendarPart = new Part(calendar);
