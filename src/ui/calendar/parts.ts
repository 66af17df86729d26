import { Part } from '../../core/part.js';
import * as calendar from './calendar.js';

export const calendarPart = new Part(calendar);
