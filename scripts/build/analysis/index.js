import { findExposedNames } from './exposed-names.js';
import { openProgram } from './program.js';
import { findTextUses } from './text-uses.js';

/** The modules whose exports a page can get hold of through a script. */
const ENTRIES = ['src/index.ts', 'src/lean-lit/index.ts'];

/** What the types tell the build about how the code can be made smaller. */
export function analyse() {
  const program = openProgram();
  return { ...findExposedNames(program, ENTRIES), textUses: findTextUses(program) };
}
