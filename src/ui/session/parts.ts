import { Part } from '../../core/part.js';
import * as storage from './browser-storage.js';

export const storagePart = new Part(storage);
