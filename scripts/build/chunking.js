// Decides which modules travel together through the loader, so that no page gets one it does not use.
import { basename, dirname } from 'node:path';
import { scopeOf } from '../lib/languages.js';
import { TAGS } from '../lib/tags.js';

/** A module with less code than this costs everyone less than a request of its own costs a few. */
const SMALL_MODULE_LENGTH = 600;

/** Every module that following these kinds of import leads to, the first included. */
function reachedFrom(id, graph, kinds) {
  const reached = new Set([id]);
  for (const from of reached)
    for (const kind of kinds) graph.getModuleInfo(from)[kind].forEach((to) => reached.add(to));
  return reached;
}

/** A name for a module, such as `sudoku-reader`, which tells whose it is. */
function labelOf(id) {
  const file = basename(id).split('.')[0];
  const owner = /\/src\/games\/([^/-]+)[^/]*\//.exec(id)?.[1];
  return [owner, file === 'index' ? basename(dirname(id)) : file].filter(Boolean).join('-');
}

/** Each module's chunk, given each element's entry module. */
function assignChunks(entries, graph) {
  const elements = Object.entries(entries).map(([tag, id]) => ({
    tag,
    name: scopeOf(tag),
    modules: reachedFrom(id, graph, ['importedIds']),
    withParts: reachedFrom(id, graph, ['importedIds', 'dynamicallyImportedIds']),
  }));
  const all = [...new Set(elements.flatMap(({ withParts }) => [...withParts]))];
  const partIds = new Set(all.flatMap((id) => graph.getModuleInfo(id).dynamicallyImportedIds));
  const parts = [...partIds].map((id) => ({
    name: labelOf(id),
    modules: reachedFrom(id, graph, ['importedIds']),
    hosts: elements.filter(({ withParts }) => withParts.has(id)),
  }));

  const namesByUsers = new Map();
  function chunkOf(id) {
    const holders = elements.filter(({ modules }) => modules.has(id));
    if (TAGS.every((tag) => holders.some((holder) => holder.tag === tag))) return 'shared';
    // A part need not bring what every element that can ask for it has already.
    const bringers = parts.filter(
      ({ modules, hosts }) => modules.has(id) && !hosts.every((host) => holders.includes(host)),
    );
    const users = [...holders, ...bringers].map(({ name }) => name);
    if (users.length === 1) return users[0];
    const { code, importedIds } = graph.getModuleInfo(id);
    const isShared = (imported) => chunkOf(imported) === 'shared';
    const isSmall = id.includes('/src/core/') && code.length < SMALL_MODULE_LENGTH;
    if (isSmall && importedIds.every(isShared)) return 'shared';
    if (!namesByUsers.has(`${users}`)) namesByUsers.set(`${users}`, `lib-${labelOf(id)}`);
    return namesByUsers.get(`${users}`);
  }
  return new Map(all.map((id) => [id, chunkOf(id)]));
}

/** Rolldown's `codeSplitting` option. */
export function splitting(entries) {
  let chunks;
  const name = (id, graph) => (chunks ??= assignChunks(entries, graph)).get(id) ?? 'shared';
  return { includeDependenciesRecursively: false, groups: [{ name, debugName: 'by user' }] };
}
