import { html, nothing } from 'lit';
import type { Localize } from '../kit/kernel/localize.js';
import { IS_ONE_FILE } from './assets.js';
import { texts } from './messages.js';

/** Offers `builder.html`, except inside it. */
export const offerBuilderFile = (localize: Localize): unknown =>
  IS_ONE_FILE
    ? nothing
    : html`<div class="offer">
        <div>
          <h2>${localize.text(texts['oneFile.name'])}</h2>
          <p>${localize.text(texts['oneFile.about'])}</p>
        </div>
        <a class="button" href="dist/builder.html" download="game-widgets-builder.html">
          ${localize.text(texts['oneFile.download'])}
        </a>
      </div>`;
