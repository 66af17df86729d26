// Turns ES chunks into the form that src/hosts/auto/chunks.ts links, which has no static import:
//
//   export default ({ shared: [a, b] }, load) => { …; return [c, d]; }
//
// Each value is handed over once, so ESLint forbids exporting a variable.
import { edited, parse, visit } from './syntax.js';

/** A chunk's name after those of all that it imports, in the order in which they must run. */
export function withImports(chunk, chunks, importers = []) {
  if (importers.includes(chunk)) throw new Error(`The chunk ${chunk.name} imports itself.`);
  const before = chunk.imports.flatMap((file) =>
    withImports(chunkAt(file, chunks), chunks, [...importers, chunk]),
  );
  return [...new Set([...before, chunk.name])];
}

const chunkAt = (path, chunks) =>
  chunks.find(({ fileName }) => fileName === path.replace('./', ''));

export function asFactory(chunk, chunks) {
  const edits = [];
  const imports = [];
  const locals = {};
  const remove = ({ start, end }) => edits.push({ start, end, text: '' });
  // A part is used by the names of its exports. Any other chunk lists them, which is shorter.
  const write = ({ exports, fileName }, names) =>
    chunks.some(({ dynamicImports }) => dynamicImports.includes(fileName))
      ? `{ ${Object.entries(names).map(([name, local]) => `${name}: ${local}`)} }`
      : `[${exports.map((name) => names[name] ?? '')}]`.replace(/,+]/, ']');

  visit(parse(chunk.code), {
    ImportDeclaration(node) {
      const from = chunkAt(node.source.value, chunks);
      const names = node.specifiers.map(({ imported, local }) => [imported.name, local.name]);
      if (names.length) imports.push(`'${from.name}': ${write(from, Object.fromEntries(names))}`);
      remove(node);
    },
    ExportNamedDeclaration(node) {
      for (const { exported, local } of node.specifiers) locals[exported.name] = local.name;
      remove(node);
    },
    ImportExpression({ start, end, source }) {
      const names = withImports(chunkAt(source.value, chunks), chunks);
      const wanted = names.pop();
      const missing = names.filter((name) => !withImports(chunk, chunks).includes(name));
      edits.push({ start, end, text: `$load(${JSON.stringify([...missing, wanted])})` });
    },
  });
  return `export default ({ ${imports} }, $load) => {
    ${edited(chunk.code, edits)}
    return ${write(chunk, locals)};
  };`;
}
