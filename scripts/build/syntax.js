// Small tools for the build steps that rewrite code.
import { parseSync, Visitor } from 'vite';

/** The syntax tree of a module, in TypeScript or JavaScript as its name says. */
export function parse(code, id = 'module.js') {
  const { program, errors } = parseSync(id.split('?')[0], code);
  if (errors.length) throw new SyntaxError(`${id}: ${errors[0].message}`);
  return program;
}

/** Calls `visitors[type]` for every node of that type. */
export const visit = (program, visitors) => new Visitor(visitors).visit(program);

/** The code with each `{ start, end, text }` put in place. The edits must not overlap. */
export function edited(code, edits) {
  let [result, position] = ['', 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += code.slice(position, start) + text;
    position = end;
  }
  return result + code.slice(position);
}
