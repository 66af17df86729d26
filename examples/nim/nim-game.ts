// The element draws a position. The kit adds the frame, the keyboard's focus and all else.
import { defineGame, GameElement, kitOf, range } from 'game-widgets/kit';
import type { Automatic, GameView, Kit, Match } from 'game-widgets/kit';
import { css, html } from 'lit';
import { bestMove, messages, nim, type NimTypes } from './rules.js';

const BOT_PAUSE_MS = 900;

const styles = css`
  .frame {
    --tone-light: #8a4b14;
    --tone-dark: #f0b574;
    --rest: 8em;
  }
  .board {
    display: grid;
    grid-auto-rows: 1fr;
    padding: 3%;
    border-radius: var(--round);
    background: var(--tint);
  }
  .heap {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    align-items: center;
    gap: 2%;
  }
  .heap + .heap {
    border-top: 1px dashed var(--line);
  }
  .stone {
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border-radius: 48% 52% 45% 55%;
    background: radial-gradient(circle at 32% 28%, #fff7, #0000 45%) var(--accent);
    transition: 0.15s;
  }
  .stone:nth-child(even) {
    rotate: 40deg;
  }
  .stone:disabled {
    opacity: 0.75;
  }
  /* The stones that would go rise together. */
  .stone:enabled:is(:hover, :focus-visible),
  .stone:enabled:is(:hover, :focus-visible) ~ .stone {
    translate: 0 -12%;
    background-color: var(--ink);
  }
`;

export class NimGame extends GameElement<NimTypes> {
  static override game = nim;
  static override messages = messages;
  static override styles = [GameElement.styles, styles];

  readonly #kit: Kit<NimTypes> = kitOf(this);

  protected override automatic(match: Match<NimTypes>): Automatic | undefined {
    const { timer, current } = this.#kit;
    if (!match.isComputersTurn || match.isOver) return undefined;
    return [timer.restOf(BOT_PAUSE_MS), () => current.play(bestMove(match.position), 'computer')];
  }

  protected view(match: Match<NimTypes>): GameView {
    const { localize, frame, current } = this.#kit;
    const { heaps, isBotsTurn } = match.position;
    const last = current.lastTurn?.move;
    const verdict =
      match.result && localize.text(match.result.success ? messages.won : messages.lost);
    const rows = heaps.map((size, heap) => this.#renderHeap(size, heap, isBotsTurn));
    return {
      board: [
        html`<div class="board" part="board">${rows}</div>`,
        verdict && frame.endCard(match, verdict),
      ],
      ratio: 7 / Math.max(heaps.length * 1.3, 4.5),
      status: [
        last &&
          localize.text(isBotsTurn ? messages.youTook : messages.botTook, {
            count: last.count,
            row: last.heap + 1,
          }),
        verdict ?? (!isBotsTurn && localize.text(messages.yourTurn)),
      ],
      unseenStatus: localize.text(messages.left, { heaps: localize.list(heaps.map(String)) }),
    };
  }

  /** The class `next` tells the frame where the keyboard belongs, and lets arrow keys move it. */
  #renderHeap(size: number, heap: number, isWaiting: boolean): unknown {
    const renderStone = (count: number) =>
      html`<button
        class="stone next"
        part="stone"
        aria-label=${this.#kit.localize.text(messages.take, { count, row: heap + 1 })}
        ?disabled=${isWaiting}
        @click=${() => this.play({ type: 'take', heap, count })}
      ></button>`;
    return html`<div class="heap">${range(size).map((i) => renderStone(size - i))}</div>`;
  }
}

defineGame(NimGame);
