import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { GameTypes, Turn } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Text } from '../core/text.js';
import type { Mover } from './events.js';
import { focusTarget, keepingFocus } from './focus.js';
import { GameHost } from './game-host.js';
import { handleKey } from './keys.js';
import { common } from './messages.js';
import { overlayStyles } from './overlay-styles.js';
import { renderSheet, type Sheet } from './sheet.js';
import { styles } from './styles.js';
import { button, card, confetti } from './templates.js';
import type { Remark } from './voice.js';
import { warmUp } from './warm-up.js';

const ICON_HELP = 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.3-2 2.6M12 18.5v.1';
const ICON_NEW = 'M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4v5h-5';

/**
 * The frame that the five games share: toolbar, status line, sheets and end card.
 *
 * @fires game-deal - The match was replaced: `state`, and `reason` (`new`, `restart`, `load` or `settings`).
 * @fires game-start - A game's first move was made.
 * @fires game-move - A move was accepted: `move`, `by` (`player`, `computer` or `clock`) and `state`.
 * @fires game-end - The game ended: `result`, `durationMs` and `record`.
 * @fires game-error - An attribute or a record is bad: `message`, and `attribute` where one is the cause.
 * @slot end - Your own content on the end-of-game card.
 * @csspart frame - The box round the whole game.
 * @csspart toolbar - The title and the buttons beside it.
 * @csspart title - The game's name.
 * @csspart board - The board.
 * @csspart panel - The status line and the controls.
 * @csspart status - The sentence that says what just happened.
 * @csspart button - Every button.
 * @csspart picker - A list from which the player picks a setting.
 * @csspart card - The card shown at the end or in a pause.
 * @csspart card-title - That card's heading.
 * @csspart sheet - "How to play", a confirmation or a review.
 * @csspart error - The message about a bad attribute.
 * @cssprop --game-accent - Main buttons, highlights and the focus ring.
 * @cssprop --game-surface - The background, and the text on the accent.
 * @cssprop --game-text - The text. Tiles and lines are mixed from it and the surface.
 * @cssprop --game-radius - The rounding of the frame; buttons and boards take half.
 * @cssprop --game-green - The green player, the snake and right answers.
 * @cssprop --game-red - The red player, the apple and mistakes.
 * @cssprop --game-yellow - The yellow player and hints.
 * @cssprop --game-blue - The blue player.
 */
export abstract class GameElement<T extends GameTypes> extends GameHost<T> {
  /** @internal */
  static override styles: CSSResultGroup = [styles, overlayStyles];

  #sheet: Sheet | undefined;
  #sheetOpener: Element | null | undefined;
  /** A remark that stands in for the game's own status until the next move. */
  #remark: Remark | undefined;
  #announcements = 0;
  /** The move that has yet to be animated. */
  #fresh: Turn<T> | undefined;

  /** Puts the keyboard on the game. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    this.current();
    this.performUpdate();
    focusTarget(this.shadowRoot!)?.focus(options);
  }

  protected override get isAwake(): boolean {
    return super.isAwake && !this.#sheet;
  }

  protected abstract renderBoard(match: Match<T>): unknown;
  protected abstract renderControls(match: Match<T>): unknown;
  /** What just happened and what to do next. It is both shown and announced. */
  protected abstract status(match: Match<T>): (string | false | undefined)[];

  /** More for the announcement: what the board shows, for a player who cannot see it. */
  protected unseenStatus(_match: Match<T>): string {
    return '';
  }

  /** The game's own part of the toolbar. */
  protected renderTools(_match: Match<T>): unknown {
    return nothing;
  }

  /** Anything that goes under both the board and the controls. */
  protected renderBelow(_match: Match<T>): unknown {
    return nothing;
  }

  /** What to draw while the first deal is on its way, so that the page does not shift. */
  protected standIn(): Match<T> | undefined {
    return undefined;
  }

  /** Called once the move is on screen. */
  protected animateMove(_turn: Turn<T>, _match: Match<T>): void {}

  /** Returns whether the game has a use for this key. */
  protected useKey(_event: KeyboardEvent, _match: Match<T>): boolean {
    return false;
  }

  /** Whether a move is announced even if its sentence is the same as the last. */
  protected isAnnounced(_match: Match<T>, by: Mover): boolean {
    return by !== 'clock';
  }

  protected hasWorkToLose(match: Match<T>): boolean {
    return match.moveCount > 0 && !match.isOver;
  }

  protected dealt(_match: Match<T>, _previous: Match<T> | undefined): void {
    this.#sheet = this.#remark = this.#fresh = undefined;
  }

  protected moved(turn: Turn<T>, match: Match<T>, by: Mover): void {
    this.#fresh = turn;
    this.#remark = undefined;
    if (this.isAnnounced(match, by)) this.#announcements++;
    const { store } = this.session.seat!;
    if (store) store.hasSetAside = false;
  }

  /** Shows and announces a remark; with none, the game's own status again. */
  protected remark(remark?: Remark): void {
    this.#remark = remark;
    this.#announcements++;
    this.requestUpdate();
  }

  protected find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector(selector);
  }

  protected showSheet(sheet?: Sheet): void {
    if (sheet) this.#sheetOpener = this.shadowRoot!.activeElement;
    this.#sheet = sheet;
    this.refresh();
  }

  /** Does something that discards the game, asking first if that loses work or has another `cost`. */
  protected confirm(title: Text, act: () => unknown, cost?: Text): void {
    const { live } = this.session;
    const costs = live
      ? [this.hasWorkToLose(live) && common.discard, cost].filter((text) => !!text)
      : [];
    if (!costs.length) return void act();
    const close = () => this.showSheet();
    const agree = () => {
      close();
      act();
    };
    this.showSheet([
      title,
      () =>
        html`<p>${costs.map((text) => this.voice.say(text)).join(' ')}</p>
          <div class="row">
            ${button(this.voice.say(common.keepPlaying), close, { classes: 'next' })}
            ${button(this.voice.say(title), agree, { classes: 'primary' })}
          </div>`,
    ]);
  }

  /** Deals afresh with settings that the player chose. */
  protected pick(settings: object): void {
    this.session.dealFirst({ ...this.session.plan, ...settings }, 'settings');
  }

  /** A list of choices for a setting, unless the author has made the choice. */
  protected renderPicker<Name extends keyof T['settings'] & string>(
    name: Name,
    label: Text,
    options: [value: T['settings'][Name], text: Text][],
  ): unknown {
    if (this.session.requests.has(name)) return nothing;
    const current = options.findIndex(
      ([value]) => String(value) === String(this.session.plan[name]),
    );
    const onChange = ({ target }: { target: HTMLSelectElement }) => {
      const [value] = options[target.selectedIndex]!;
      // It shows the old choice until the new one is confirmed.
      target.selectedIndex = current;
      this.confirm(common.newGame, () => this.pick({ [name]: value }));
    };
    return html`<select part="picker" aria-label=${this.voice.say(label)} @change=${onChange}>
      ${options.map(([, text], i) => html`<option .selected=${i === current}>${this.voice.say(text)}</option>`)}
      ${current < 0 ? html`<option hidden selected>…</option>` : nothing}
    </select>`;
  }

  protected renderEndCard(
    { result }: Match<T>,
    heading: string,
    detail: unknown,
    actions?: unknown,
  ): unknown {
    const score =
      result!.score === null
        ? nothing
        : html`<p class="score">
            ${this.voice.say(common.score, { percent: this.voice.percent(result!.score) })}
          </p>`;
    return card(
      heading,
      html`${detail}${score}
        <slot name="end"></slot>
        <div class="row">
          ${button(this.voice.say(common.newGame), () => this.newGame(), { classes: 'primary' })}${actions}
        </div>`,
    );
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const draw = () => super.scheduleUpdate();
    return warmUp(this.renderRoot)?.then(draw) ?? draw();
  }

  protected override update(changes: PropertyValues): void {
    const opener = this.#sheet ? undefined : this.#sheetOpener;
    keepingFocus(this.shadowRoot!, () => super.update(changes), opener);
    if (!this.#sheet) this.#sheetOpener = undefined;
    const { live } = this.session;
    if (this.#fresh && live) this.animateMove(this.#fresh, live);
    this.#fresh = undefined;
  }

  protected override render(): TemplateResult {
    const { problem, pending } = this.session;
    const match = problem ? undefined : (this.session.match ?? (pending && this.standIn()));
    const { title, rules } = this.catalog;
    const showRules = () =>
      this.showSheet([
        common.help,
        () =>
          html`<ul>
            ${this.voice
              .say(rules)
              .split('\n')
              .map((rule) => html`<li>${rule}</li>`)}
          </ul>`,
      ]);
    return html`<div
      class="frame ${this.theme ?? ''}"
      part="frame"
      role="group"
      tabindex="-1"
      aria-label=${this.voice.say(title)}
      lang=${this.voice.locale}
      dir=${this.voice.direction}
      @focusin=${this.attend}
      @keydown=${this.#onKey}
      @keypress=${this.#onKey}
      @keyup=${this.#onKey}
    >
      <div class="layout" ?inert=${!!this.#sheet} aria-busy=${!!pending}>
        <div class="toolbar" part="toolbar">
          <strong part="title">${this.voice.say(title)}</strong>
          ${match && this.renderTools(match)}
          ${this.session.requests.problem ? nothing : button(this.voice.say(common.newGame), () => this.confirm(common.newGame, () => this.newGame()), { path: ICON_NEW })}
          ${button(this.voice.say(common.help), showRules, { path: ICON_HELP })}
        </div>
        ${problem ? html`<p class="error" part="error" role="alert">${this.voice.say(...problem.phrase)}</p>` : match && this.#renderMatch(match)}
      </div>
      ${this.#sheet && renderSheet(this.voice, this.#sheet, () => this.showSheet())}
    </div>`;
  }

  #renderMatch(match: Match<T>): TemplateResult {
    const { seat, lastTurn } = this.session;
    const remark = typeof this.#remark === 'function' ? this.#remark(this.voice) : this.#remark;
    const sentences = [
      seat?.store?.hasSetAside && this.voice.say(common.setAside),
      ...(remark ? [this.voice.say(...remark)] : this.status(match)),
    ];
    // A live region stays silent when its text is unchanged, so every other one ends in a space.
    const status = sentences.filter(Boolean).join(' ') + (this.#announcements % 2 ? '\u00a0' : '');
    return html`<div class="stage">
        ${this.renderBoard(match)}${lastTurn && match.isOver && match.result!.success ? confetti() : nothing}
      </div>
      <div id="panel" part="panel">
        <p class="status" part="status" role="status">
          ${status}<span class="unseen">${this.unseenStatus(match)}</span>
        </p>
        ${this.renderControls(match)}
      </div>
      ${this.renderBelow(match)}`;
  }

  readonly #onKey = (event: KeyboardEvent) => {
    // Slotted content is the page's own.
    if (!this.renderRoot.contains(event.target as Node)) return;
    handleKey(event, () => {
      const { live } = this.session;
      if (!this.#sheet) return !!live && this.useKey(event, live);
      if (event.key === 'Escape') this.showSheet();
      return event.key === 'Escape';
    });
  };
}
