import { html, type TemplateResult } from 'lit';
import { button } from '../frame/buttons.js';
import type { FrameHost } from '../frame/frame.js';
import { range } from '../kernel/data.js';
import { dateOf, today, type Day } from '../kernel/days.js';
import { ownDealsOf, type GameTypes } from '../kernel/game.js';
import type { Localize } from '../kernel/localize.js';
import { common } from '../kernel/messages.js';
import { firstDay, firstDeal, formatDay, periodLength, periodOf } from '../kernel/schedule.js';
import type { PlayerData } from '../session/player-data.js';
import { isGameOfTheDay } from '../storage/kept-game.js';

const PAGE_LENGTH = 24;

export const shortDate = (day: Day, { formats }: Localize): string =>
  dateOf(day).toLocaleDateString(formats, { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** The days that a player can pick, newest first: a column's periods, or else the days played. */
export function daysOf<T extends GameTypes>({ author, shelf }: PlayerData<T>): Day[] {
  const [first, last, step] = [firstDay(author), periodOf(author, today()), periodLength(author)];
  if (first !== undefined) return range((last - first) / step + 1).map((i) => last - i * step);
  const played = shelf!.games.flatMap(({ day, stage }) => (stage === 'dealt' ? [] : (day ?? [])));
  return author.common.date ? [] : [...new Set([last, ...played])].sort((a, b) => b - a);
}

/** The day's own game, at the difficulty in which it was last played: no extra or typed-in one. */
function playedOn<T extends GameTypes>({ author, shelf }: PlayerData<T>, day: Day) {
  const { deal } = firstDeal(author, day);
  return shelf!.games.findLast(
    (kept) =>
      kept.day === day &&
      kept.deal === deal &&
      kept.stage !== 'dealt' &&
      !ownDealsOf(author.game, kept.chosen),
  );
}

export function openDay<T extends GameTypes>({ session, sheet }: FrameHost<T>, day: Day): void {
  const request = session.request!;
  const open = () => session.openDay(day, playedOn(request.playerData, day));
  // Nothing leads back to an extra game or a typed-in puzzle.
  if (isGameOfTheDay(request)) open();
  else sheet.confirm(common.leaveGame, open);
}

/** Opens the list of days, which shows those that are finished and those only begun. */
export function openArchive<T extends GameTypes>(host: FrameHost<T>): void {
  const { session, sheet } = host;
  const { playerData, day: shown } = session.request!;
  const shelf = playerData.shelf!;
  const days = daysOf(playerData);
  let start = Math.max(0, days.indexOf(shown!));
  start -= start % PAGE_LENGTH;

  const renderDay = (day: Day, localize: Localize): TemplateResult => {
    const isFinished = shelf.finishes.some((finish) => finish.day === day);
    const isBegun = !!playedOn(playerData, day);
    const state = isFinished ? common.dayFinished : isBegun && common.dayBegun;
    const words = state ? localize.text(state) : '';
    const open = () => {
      sheet.close();
      openDay(host, day);
    };
    return html`<button
      part="button day"
      class="${isFinished ? 'primary' : isBegun ? 'begun' : ''} ${day === shown ? 'next' : ''}"
      aria-current=${day === shown}
      aria-label="${formatDay(day, localize)} ${words}"
      @click=${open}
    >
      ${shortDate(day, localize)}
      <small>${words}</small>
    </button>`;
  };
  const turnPage = (label: string, to: number): TemplateResult =>
    button(label, () => ((start = to), show()), { name: 'page', disabled: days[to] === undefined });
  const show = (): void =>
    sheet.open(
      common.archive,
      (localize) =>
        html`<div class="days">
            ${days.slice(start, start + PAGE_LENGTH).map((day) => renderDay(day, localize))}
          </div>
          <div class="row" ?hidden=${days.length <= PAGE_LENGTH}>
            ${turnPage(localize.text(common.laterMonth), start - PAGE_LENGTH)}
            ${turnPage(localize.text(common.earlierMonth), start + PAGE_LENGTH)}
          </div>`,
    );
  show();
}
