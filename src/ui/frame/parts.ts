import { Part } from '../../core/part.js';
import * as overlays from './overlays/overlays.js';

export const overlaysPart = new Part(overlays);

export type Overlays = typeof overlays;
