// What `adaptive` adds to either way of asking. It is fetched only for that.
import { html } from 'lit';
import { button, type GameView } from '../../../kit/index.js';
import { factIn } from '../facts/fact.js';
import { messages } from '../messages.js';
import { describeGarden, renderGarden, renderGrowth } from './garden.js';
import { endingOf, renderStart, type Scene } from './shared.js';

export { styles } from './garden-styles.js';

const ICON_FLOWER =
  'M12 12C5 12 4 8 4 4c4 0 8 1 8 8 0-7 4-8 8-8 0 4-1 8-8 8 7 0 8 4 8 8-4 0-8-1-8-8 0 7-4 8-8 8 0-4 1-8 8-8';

/** Before and after the rounds, the garden is the board. */
function viewAtRest(scene: Scene): GameView {
  const { match, kit } = scene;
  const { localize, current } = kit;
  const tomorrow = html`<p class="tomorrow">${localize.text(messages.tomorrow)}</p>`;
  const ending = match.isOver ? endingOf(scene, tomorrow) : undefined;
  return {
    board: renderGarden(current.knowledge, match.settings, localize, 'board facts'),
    controls: ending?.card ?? renderStart(scene),
    status: ending ? [ending.verdict, ending.summary] : [localize.text(messages.growth)],
    unseenStatus: describeGarden(current.knowledge, match.settings, localize),
  };
}

export function viewAdaptive(scene: Scene, viewRounds: (scene: Scene) => GameView): GameView {
  const { match, kit } = scene;
  const { localize, current, sheet } = kit;
  const flowerOf: Scene['flowerOf'] = (round) => renderGrowth(current.knowledge, factIn(round)!);
  const open = () =>
    sheet.open(
      messages.facts,
      (localize) =>
        html`${renderGarden(current.knowledge, match.settings, localize, 'facts')}
          <p>${localize.text(messages.growth)}</p>`,
    );
  const isAtRest = match.position.phase === 'idle' || match.isOver;
  return {
    ...(isAtRest ? viewAtRest(scene) : viewRounds({ ...scene, flowerOf })),
    tools: button(localize.text(messages.facts), open, { name: 'show-facts', path: ICON_FLOWER }),
    rules: [localize.text(messages.growth)],
  };
}
