import { classNameOf, ELEMENTS } from '../../../scripts/lib/tags.js';

const SCRIPTS = {
  standalone: `import '../dist/standalone/game-widgets.js';`,
  loader: `import '../dist/auto/loader.js';
    await Promise.all(${JSON.stringify(ELEMENTS)}.map((tag) => GameWidgets.load(tag)));`,
};

/** A runner plugin that gives tests the elements of a built entry in place of the source's. */
export const builtElements = (entry) => ({
  name: 'built-elements',
  serve({ path }) {
    if (path !== '/src/index.ts') return undefined;
    const classes = ELEMENTS.map((tag) => `${classNameOf(tag)} = customElements.get('${tag}')`);
    return `${SCRIPTS[entry]}
      export const { addMessages } = window.GameWidgets;
      export const ${classes};`;
  },
});
