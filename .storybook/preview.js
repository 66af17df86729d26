import manifest from '../custom-elements.json';
import '../src/index.js';
import GamePage from './game-page.mdx';

export default {
  parameters: {
    elements: manifest.modules.flatMap(({ declarations }) => declarations),
    docs: { page: GamePage, codePanel: true },
    options: { storySort: { order: ['Introduction'] } },
  },
};
