import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/game.js';
import type { Localize } from '../../core/localize.js';
import type { Match } from '../../core/match.js';
import { common, type GameMessages } from '../../core/messages.js';
import { NotOpenYet } from '../../core/schedule.js';
import type { Text } from '../../core/text.js';
import type { SheetController } from '../controllers/sheet.js';
import type { Sentences, StatusController } from '../controllers/status.js';
import { handleKey } from '../keys.js';
import type { Session } from '../session/session.js';
import { button, card, confetti } from '../templates.js';
import { renderRules, renderSheet } from './sheet.js';

const ICON_HELP = 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.3-2 2.6M12 18.5v.1';
const ICON_NEW = 'M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4v5h-5';

/** What a game puts in the frame. */
export interface GameView {
  board: unknown;
  controls: unknown;
  /** What just happened and what to do next. It is both shown and announced. */
  status: Sentences;
  /** More for the announcement: what the board shows, for a player who cannot see it. */
  unseenStatus?: string;
  /** The game's own part of the toolbar. */
  tools?: unknown;
  /** Anything that goes under both the board and the controls. */
  below?: unknown;
}

/** What a dated game adds to the frame. */
export interface CalendarView {
  /** The date, the list of days, and a way to today's game or back to an unfinished one. */
  dateline: unknown;
  /** The streak, the best time and a line to share. */
  ending(): unknown;
  /** Takes the place of New game, where the next deal would be tomorrow's. */
  newGame?: (() => void) | undefined;
}

export interface FrameHost<T extends GameTypes> {
  session: Session<T>;
  sheet: SheetController;
  status: StatusController;
  messages: GameMessages;
  localize(): Localize;
  calendar(): CalendarView | undefined;
  useKey(event: KeyboardEvent, match: Match<T>): boolean;
}

/** The frame that all games share: toolbar, status line, sheets and end card. */
export class Frame<T extends GameTypes> {
  readonly #host: FrameHost<T>;

  constructor(host: FrameHost<T>) {
    this.#host = host;
  }

  /** Begins the next game, once the player has agreed to lose this one. */
  askForNewGame(title: Text = common.newGame): void {
    const { session, sheet } = this.#host;
    const instead = this.#host.calendar()?.newGame;
    if (instead) instead();
    else sheet.confirm(title, () => session.newGame());
  }

  /** A list of choices for a setting, unless the author has made the choice. */
  picker<Name extends keyof T['settings'] & string>(
    name: Name,
    label: Text,
    options: [value: T['settings'][Name], text: Text][],
  ): unknown {
    const { session, sheet } = this.#host;
    if (session.isFixed(name)) return nothing;
    const localize = this.#host.localize();
    const current = options.findIndex(
      ([value]) => String(value) === String(session.settings[name]),
    );
    const onChange = ({ target }: { target: HTMLSelectElement }) => {
      const [value] = options[target.selectedIndex]!;
      // It shows the old choice until the new one is confirmed.
      target.selectedIndex = current;
      sheet.confirm(common.newGame, () => session.choose({ [name]: value }));
    };
    return html`<select part="picker" aria-label=${localize.text(label)} @change=${onChange}>
      ${options.map(([, text], i) => html`<option .selected=${i === current}>${localize.text(text)}</option>`)}
      ${current < 0 ? html`<option hidden selected>…</option>` : nothing}
    </select>`;
  }

  /** What every ending has, for a game that shows its own in place of a card. */
  ending(): unknown {
    return html`${this.#host.calendar()?.ending()}<slot name="end"></slot>`;
  }

  endCard({ result }: Match<T>, heading: string, detail: unknown, actions?: unknown): unknown {
    const localize = this.#host.localize();
    const score =
      result!.score === null
        ? nothing
        : html`<p class="score">
            ${localize.text(common.score, { percent: localize.percent(result!.score) })}
          </p>`;
    return card(
      heading,
      html`${detail}${score}${this.ending()}
        <div class="row">
          ${button(localize.text(common.newGame), () => this.askForNewGame(), { classes: 'primary' })}${actions}
        </div>`,
    );
  }

  render(view: GameView | undefined): TemplateResult {
    const { session, sheet, messages } = this.#host;
    const { inputs } = session;
    const { problem, status, work } = session.progress;
    const localize = this.#host.localize();
    const calendar = this.#host.calendar();
    const showRules = () =>
      sheet.open(common.help, (localize) => renderRules(localize.text(messages.rules)));
    const canDeal = status.is !== 'blocked' && !calendar?.newGame;
    return html`<div
      class="frame ${inputs.get('theme') ?? ''}"
      part="frame"
      role="group"
      tabindex="-1"
      aria-label=${localize.text(messages.title)}
      lang=${localize.locale}
      dir=${localize.direction}
      ?inert=${!!inputs.get('readonly')}
      @keydown=${this.#onKey}
      @keypress=${this.#onKey}
      @keyup=${this.#onKey}
    >
      <div class="layout" ?inert=${!!sheet.shown} aria-busy=${!!work}>
        <div class="toolbar" part="toolbar">
          <strong part="title">${localize.text(messages.title)}</strong>
          ${view?.tools}
          ${canDeal ? button(localize.text(common.newGame), () => this.askForNewGame(), { path: ICON_NEW }) : nothing}
          ${button(localize.text(common.help), showRules, { path: ICON_HELP })}
        </div>
        ${calendar?.dateline}
        ${
          problem instanceof NotOpenYet
            ? html`<p class="status" part="status">${localize.text(...problem.phrase)}</p>`
            : problem
              ? html`<p class="error" part="error" role="alert">
                  ${localize.text(...problem.phrase)}
                </p>`
              : view && this.#renderGame(view, localize)
        }
      </div>
      ${sheet.shown && renderSheet(localize, sheet.shown, sheet.close)}
    </div>`;
  }

  #renderGame(view: GameView, localize: Localize): TemplateResult {
    const { session, status } = this.#host;
    const notice = session.shelf?.notice;
    const hasJustWon = session.active?.hasMoved && session.match?.result?.success;
    return html`<div class="stage">${view.board}${hasJustWon ? confetti() : nothing}</div>
      <div id="panel" part="panel">
        <p class="status" part="status" role="status">
          ${status.text(localize, notice && localize.text(notice), view.status)}<span class="unseen"
            >${view.unseenStatus}</span
          >
        </p>
        ${view.controls}
      </div>
      ${view.below}`;
  }

  readonly #onKey = (event: KeyboardEvent) => {
    const { session, sheet } = this.#host;
    // Slotted content is the page's own.
    if (!(event.currentTarget as Node).contains(event.target as Node)) return;
    handleKey(event, () => {
      const { match } = session;
      if (!sheet.shown) return !!match && this.#host.useKey(event, match);
      if (event.key === 'Escape') sheet.close();
      return event.key === 'Escape';
    });
  };
}
