// What a pupil made in a game, such as a program or a fair race.
import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { CATALOG, type Tag } from '../../../games/catalog.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { toneOf } from '../../emblems.js';
import type { Played, PlayedGame } from '../marking/marker.js';

export function renderExhibit(
  { exhibit }: PlayedGame,
  localize: Localize,
): TemplateResult | undefined {
  const tag = exhibit.game.tag as Tag;
  // Whatever the pupil typed has been escaped in the making of this markup.
  const made = CATALOG[tag].showWork?.(exhibit, localize);
  return made && html`<div class="exhibit" .style=${toneOf(tag)}>${unsafeHTML(made.source)}</div>`;
}

export const exhibitsOf = (played: Played, localize: Localize): TemplateResult[] =>
  played.games().flatMap((game) => renderExhibit(game, localize) ?? []);
