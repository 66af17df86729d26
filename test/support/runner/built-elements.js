import { classNameOf, ELEMENTS } from '../../../scripts/lib/tags.js';

/**
 * A runner plugin that gives tests the elements of dist/standalone/game-widgets.js in place of the
 * source's. That script has shortened names, packed texts and no Lit, so it must be tested itself.
 */
export const builtElements = {
  name: 'built-elements',
  serve({ path }) {
    if (path !== '/src/index.ts') return undefined;
    const classes = ELEMENTS.map((tag) => `${classNameOf(tag)} = customElements.get('${tag}')`);
    return `import '../dist/standalone/game-widgets.js';
      export const { addMessages } = window.GameWidgets;
      export const ${classes};`;
  },
};
