import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Onward } from '../element/hosted.js';
import type { EndHeading, KitFrame } from '../element/kit.js';
import type { GameTypes } from '../kernel/game.js';
import { reaches } from '../kernel/grading.js';
import type { Localize } from '../kernel/localize.js';
import type { Match } from '../kernel/match.js';
import { common, type GameMessages } from '../kernel/messages.js';
import { NotOpenYet } from '../kernel/problem.js';
import type { Text } from '../kernel/text.js';
import type { Session } from '../session/session.js';
import { button } from './buttons.js';
import { Cards, renderConfetti, renderEnding } from './cards.js';
import { renderFullScreenButton } from './full-screen.js';
import { handleKey } from './keys.js';
import { renderPicker } from './picker.js';
import { guardPointer, isFromGame } from './pointer.js';
import { renderRules, renderSheet, type SheetController } from './sheet.js';
import type { Sentences, StatusController } from './status.js';

const ICON_HELP = 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.3-2 2.6M12 18.5v.1';
const ICON_NEW = 'M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4v5h-5';

/** Without either of these, the status is still there for a screen reader. */
const HEARD_ONLY = ['panel', 'status'];

/** What a game puts in the frame. */
export interface GameView {
  board: unknown;
  /** The board's width over its height, where the settings decide it. */
  ratio?: number;
  controls?: unknown;
  /** What just happened and what to do next. It is both shown and announced. */
  status: Sentences;
  /** More for the announcement: what the board shows, for a player who cannot see it. */
  unseenStatus?: string;
  /** Takes the place of the message `rules`, where the settings make another game of it. */
  mainRules?: Text | undefined;
  /** More lines for "How to play", where the settings add a rule. */
  rules?: readonly string[];
  /** The game's own part of the toolbar. */
  tools?: unknown;
  /** What goes under the board and the controls. It adds to the height, and need not fit the window. */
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
  element: LitElement & { readonly: boolean };
  session: Session<T>;
  sheet: SheetController;
  status: StatusController;
  background: { isMissingCode: boolean };
  messages: GameMessages;
  localize: Localize;
  passMark: number | null;
  isDisabled: boolean;
  onward: Onward | undefined;
  without: readonly string[];
  calendar: CalendarView | undefined;
  useKey(event: KeyboardEvent, match: Match<T>): boolean;
}

/** The frame that all games share: toolbar, status line, sheets and end card. */
export class Frame<T extends GameTypes> implements KitFrame<T> {
  readonly #host: FrameHost<T>;
  /** As last drawn, so that an open sheet follows a change of language. */
  #view: GameView | undefined;
  readonly #cards = new Cards(() => this.#redraw());
  readonly #onPointer;

  constructor(host: FrameHost<T>) {
    this.#host = host;
    this.#onPointer = guardPointer(host.element);
  }

  askForNewGame(title: Text = common.newGame): void {
    const { session, sheet } = this.#host;
    const instead = this.#host.calendar?.newGame;
    if (instead) instead();
    else sheet.confirm(title, () => session.newGame(), undefined, { leaves: true });
  }

  picker<Name extends keyof T['settings'] & string>(
    name: Name,
    label: Text,
    options: [value: T['settings'][Name], text: Text][],
  ): unknown {
    const { session, sheet } = this.#host;
    if (session.isFixed(name)) return nothing;
    const localize = this.#host.localize;
    const current = options.findIndex(
      ([value]) => String(value) === String(session.settings[name]),
    );
    return renderPicker(
      name,
      localize.text(label),
      options.map(([, text]) => localize.text(text)),
      current,
      (index) =>
        sheet.confirm(
          common.newGame,
          () => session.choose({ [name]: options[index]![0] }),
          undefined,
          { leaves: true },
        ),
    );
  }

  card(heading: string, content: unknown, name?: string): unknown {
    return this.#cards.render(this.#host.localize, heading, content, name);
  }

  get hasFallenShort(): boolean {
    const { match } = this.#host.session;
    return (
      !!match?.isOver && (!match.isPlayed || match.result!.score === 0 || this.isBelowPassMark)
    );
  }

  get isBelowPassMark(): boolean {
    const { session, passMark } = this.#host;
    return !reaches(session.match?.result?.score ?? 1, passMark);
  }

  scoreLine(score: number): string {
    const { localize, passMark } = this.#host;
    return localize.text(common.score, { percent: localize.score(score, passMark) });
  }

  ending(): unknown {
    const { calendar, onward } = this.#host;
    const goOn = () => this.#host.onward?.action?.act();
    return html`${calendar?.ending()}
      ${onward?.note ? html`<p part="onward-note">${onward.note}</p>` : nothing}
      ${onward?.action ? html`<div class="row">${button(onward.action.label, goOn, { name: 'onward', classes: 'primary next' })}</div>` : nothing}
      <slot name="end"></slot>`;
  }

  newGameButton(label: Text = common.newGame): unknown {
    return button(this.#host.localize.text(label), () => this.askForNewGame(label), {
      name: 'new-game',
      classes: this.#host.onward?.action ? '' : 'primary',
    });
  }

  endCard({ result }: Match<T>, heading: EndHeading, detail?: unknown, actions?: unknown): unknown {
    const localize = this.#host.localize;
    const finished = localize.text(common.gameFinished);
    return this.card(
      typeof heading === 'object' ? heading.always : this.hasFallenShort ? finished : heading,
      [
        detail,
        renderEnding(result!.score === null ? '' : this.scoreLine(result!.score), this.ending(), [
          this.newGameButton(),
          actions,
        ]),
      ],
      // The status tells the ending, and a screen reader should not hear it twice.
      finished,
    );
  }

  render(view: GameView | undefined): TemplateResult {
    const { element, session, sheet, messages, without, isDisabled } = this.#host;
    const { problem, isBusy } = session;
    const localize = this.#host.localize;
    this.#view = view;
    const isCovered = sheet.isOpen;
    const classes = [
      'frame',
      session.inputs.get('theme') as string | null,
      element.readonly && 'readonly',
      without.includes('panel') && 'bare',
      HEARD_ONLY.some((name) => without.includes(name)) && 'quiet',
    ];
    const message = problem && localize.text(...problem.phrase);
    return html`<div
      class=${classes.filter(Boolean).join(' ')}
      part="frame"
      role="group"
      tabindex="-1"
      ?inert=${isDisabled}
      aria-label=${localize.text(messages.title)}
      lang=${localize.locale}
      dir=${localize.direction}
      @keydown=${this.#onKey}
      @keypress=${this.#onKey}
      @keyup=${this.#onKey}
      @pointerdown=${this.#onPointer}
      @click=${this.#onPointer}
      @fullscreenchange=${this.#redraw}
    >
      <div class=${problem ? '' : 'window'} .style=${view?.ratio ? `--ratio:${view.ratio}` : ''}>
        <div class="layout" aria-busy=${isBusy}>
          <div class="head" ?inert=${isCovered}>${this.#renderHead(view, localize)}</div>
          ${
            problem instanceof NotOpenYet
              ? html`<p class="status" part="status">${message}</p>`
              : problem
                ? html`<p class="error" part="error" role="alert">${message}</p>`
                : view && this.#renderGame(view, localize, isCovered)
          }
        </div>
      </div>
      <div class="below" ?inert=${isCovered}>${view?.below ?? nothing}</div>
      ${sheet.shown && renderSheet(localize, sheet.shown, sheet.close)}
    </div>`;
  }

  /** Hides what the author has gone `without`, once it is drawn. A game need only name its parts. */
  leaveOutControls(): void {
    const { element, without } = this.#host;
    const names = without.filter((name) => !HEARD_ONLY.includes(name));
    const marked = ['[data-left-out]', ...names.map((name) => `[part~="${name}"]`)];
    for (const part of element.shadowRoot!.querySelectorAll(marked.join()))
      part.toggleAttribute(
        'data-left-out',
        names.some((name) => part.part.contains(name)),
      );
  }

  #renderHead(view: GameView | undefined, localize: Localize): TemplateResult {
    const { element, session, sheet, messages } = this.#host;
    const calendar = this.#host.calendar;
    const recall = this.#cards.renderRecall(localize);
    const showRules = () =>
      sheet.open(common.help, (localize) =>
        renderRules(localize.text(this.#view?.mainRules ?? messages.rules), this.#view?.rules),
      );
    const canDeal = !element.readonly && session.status.is !== 'blocked' && !calendar?.newGame;
    return html`<div class="toolbar" part="toolbar">
        <strong part="title" ?hidden=${recall !== nothing}
          ><slot name="title">${localize.text(messages.title)}</slot></strong
        >
        ${recall}${element.readonly ? nothing : view?.tools}
        ${canDeal ? button(localize.text(common.newGame), () => this.askForNewGame(), { name: 'new-game', path: ICON_NEW }) : nothing}
        ${renderFullScreenButton(localize, element.shadowRoot!)}
        ${button(localize.text(common.help), showRules, { name: 'help', path: ICON_HELP })}
      </div>
      ${calendar?.dateline}`;
  }

  /** A sheet makes all inert but the status, which a screen reader would read again on its return. */
  #renderGame(view: GameView, localize: Localize, isCovered: boolean): TemplateResult {
    const { session, status, background } = this.#host;
    const notices = [session.playerData?.notice, background.isMissingCode && common.notFetched];
    const hasJustWon =
      session.active?.hasMoved && session.match?.result?.success && !this.hasFallenShort;
    return html`<div class="stage" ?inert=${isCovered}>
        ${view.board}${hasJustWon ? renderConfetti() : nothing}
      </div>
      <div id="panel" part="panel">
        <p class="status" part="status" role="status">
          <span
            .textContent=${status.text(
              localize,
              notices.map((notice) => notice && localize.text(notice)),
              view.status,
            )}
          ></span>
          <span class="unseen" .textContent=${view.unseenStatus ?? ''}></span>
        </p>
        <div class="contents" ?inert=${isCovered}>${view.controls}</div>
      </div>`;
  }

  readonly #onKey = (event: KeyboardEvent) => {
    if (isFromGame(event)) handleKey(event, () => this.#useKey(event));
  };

  #useKey(event: KeyboardEvent): boolean {
    const { element, session, sheet } = this.#host;
    const { match } = session;
    if (!sheet.isOpen) return !!match && !element.readonly && this.#host.useKey(event, match);
    if (event.key === 'Escape') sheet.close();
    return event.key === 'Escape';
  }

  readonly #redraw = () => this.#host.element.requestUpdate();
}
