// The files of dist/ that downloads are made from. They always come from this site, never from the
// address that an author typed: someone else's link could have set that.
import { unzipSync } from 'fflate';
import { html, nothing } from 'lit';
import type { Localize } from '../kit/kernel/localize.js';
import { Problem } from '../kit/kernel/problem.js';
import { texts } from './messages.js';

/** `builder.html` has no server to fetch from, so it holds them: a zip, written in base 64. */
const embeddedZip = document.getElementById('dist')?.textContent;

/** Whether this is `builder.html`, and not the hosted site. */
export const IS_ONE_FILE = !!embeddedZip;

/** The folder that this site is served from, if the games are beside it. */
export const siteAddress = (): string | undefined =>
  IS_ONE_FILE ? undefined : new URL('.', location.href).href;

function unpack(zip: string, path: string): Uint8Array | undefined {
  const bytes = Uint8Array.from(atob(zip), (character) => character.charCodeAt(0));
  return unzipSync(bytes, { filter: ({ name }) => name === path })[path];
}

async function fetchFromSite(path: string): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(`dist/${path}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Some hosts answer for a missing file with their front page.
    const isPage = /^\s*<!doctype/i.test(new TextDecoder().decode(bytes.subarray(0, 20)));
    return response.ok && !isPage ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export async function loadAsset(path: string): Promise<Uint8Array> {
  const bytes = embeddedZip ? unpack(embeddedZip, path) : await fetchFromSite(path);
  if (!bytes) throw new Problem([texts['file.notFetched'], { file: path }]);
  return bytes;
}

export const loadScript = async (file: string): Promise<string> =>
  new TextDecoder().decode(await loadAsset(`standalone/${file}`));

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
