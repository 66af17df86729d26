import { codePart } from './parts.js';
import type { Settings } from './settings.js';
import { patternsPart } from './techniques/parts.js';
import { variantsPart } from './variants/parts.js';

/** Moves, hints and saving cannot wait for a part, so a game waits for all of its own to begin. */
export function requireParts({ variant, size, difficulty, puzzle }: Settings): void {
  const isBasic = variant === 'classic' && size <= 9;
  if (!isBasic || puzzle || size !== 9 || difficulty !== 'easy') patternsPart.get();
  if (!isBasic) variantsPart.get();
  if (!isBasic && (puzzle || variant !== 'classic')) codePart.get();
}
