import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { download } from '../../files.js';
import { texts } from '../../messages.js';
import { SiteElement } from '../../view.js';

/** The code for a longer link has squares too small for a phone across a classroom. */
const MAX_URL_LENGTH = 1200;
/** The blank margin that the standard asks for, in squares. */
const MARGIN = 4;
const PIXELS_PER_SQUARE = 10;

/** The dark squares as one path, in a picture `size` squares wide. */
function drawCode(url: string): { size: number; path: string } {
  const { size, data } = encode(url, { border: MARGIN, boostEcc: true });
  const rows = data.map((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')).join(''),
  );
  return { size, path: rows.join('') };
}

/** A link as a QR code, to show on a projector or to put on a handout. */
export class QrCode extends SiteElement {
  static override properties = { url: {}, isLarge: { state: true } };

  declare url: string;
  /** For the name of the picture's file. */
  declare stem: string;
  declare isLarge: boolean | undefined;

  protected override render(): TemplateResult {
    const { localize, isLarge = false } = this;
    if (this.url.length > MAX_URL_LENGTH)
      return html`<p class="help">${localize.text(texts['qr.tooLong'])}</p>`;
    const { size, path } = drawCode(this.url);
    return html`<div class="qr ${isLarge ? 'large' : ''}">
      <svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${localize.text(texts['qr.name'])}>
        <path d=${path} />
      </svg>
      <div class="stack">
        <p class="help">${localize.text(texts['qr.about'])}</p>
        <div class="row">
          <button class="button" @click=${() => (this.isLarge = !isLarge)}>
            ${localize.text(texts[isLarge ? 'qr.smaller' : 'qr.larger'])}
          </button>
          <button class="button" @click=${this.#save}>
            ${localize.text(texts['qr.download'])}
          </button>
        </div>
      </div>
    </div>`;
  }

  /** As a PNG, which every word processor takes. */
  readonly #save = () => {
    const { size, path } = drawCode(this.url);
    const side = size * PIXELS_PER_SQUARE;
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = canvas.getContext('2d')!;
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = '#000';
    pen.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
    pen.fill(new Path2D(path));
    canvas.toBlob((picture) => picture && download(`${this.stem}-qr.png`, picture, 'image/png'));
  };
}

customElements.define('qr-code', QrCode);
