import { Part } from '../../core/part.js';
import * as shelf from './shelf/shelf.js';

/**
 * @neededBy storage-key
 * @neededBy date
 * @neededBy since
 * @neededBy seed /daily/
 */
export const shelfPart = new Part(shelf);
