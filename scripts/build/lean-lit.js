import { resolve } from 'node:path';
import { normalizePath } from 'vite';

const standIn = (name) => normalizePath(resolve(`src/lean-lit/${name}.ts`));

/** A Vite plugin that puts src/lean-lit in the place of Lit. */
export const leanLit = () => ({
  name: 'lean-lit',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^lit(\/|$)/ },
    handler(id, importer) {
      if (id === 'lit') return standIn('index');
      if (/^lit\/directives\/(guard|keyed|live)\.js$/.test(id)) return standIn('directives');
      throw new Error(`${importer} imports ${id}, which src/lean-lit does not have.`);
    },
  },
});
