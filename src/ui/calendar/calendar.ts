import { html, nothing } from 'lit';
import { today } from '../../core/days.js';
import { hasOwnDeals } from '../../core/first-deal.js';
import type { GameTypes } from '../../core/game.js';
import { common } from '../../core/messages.js';
import { inWords, periodOf, readDay } from '../../core/schedule.js';
import type { Phrase } from '../../core/text.js';
import type { CalendarView, FrameHost } from '../frame/frame.js';
import type { DealOrder } from '../session/orders.js';
import { isGameOfTheDay } from '../session/shelf/kept-game.js';
import { button } from '../templates.js';
import { daysOf, openArchive, openDay, shortDate } from './archive.js';
import { renderEnding } from './ending.js';

export { styles } from './styles.js';

/** The one other game that a player would most likely be looking for. */
function offerOf<T extends GameTypes>(
  host: FrameHost<T>,
  order: DealOrder<T>,
): [label: Phrase, open: () => void] | undefined {
  const { session } = host;
  const { author, shelf } = order.profile;
  const { date, since, every } = author.common;
  const current = periodOf(author, today());
  // An extra game leads back to that of its own day, where the player may have gone on purpose.
  const home =
    since && !isGameOfTheDay(order) ? order.day! : periodOf(author, readDay(date ?? '') ?? current);
  if (order.day !== home || !isGameOfTheDay(order)) {
    const now = every === 'week' ? common.toThisWeek : common.toToday;
    return [
      [home === current ? now : common.toDay, { date: inWords(home) }],
      () => openDay(host, home),
    ];
  }
  // Once today's game is begun, the list of days is reminder enough.
  const kept =
    !date &&
    session.match?.stage !== 'begun' &&
    shelf!.games.findLast(({ day = home, stage }) => day !== home && stage === 'begun');
  return kept
    ? [[common.toUnfinished, { date: inWords(kept.day!) }], () => session.openDay(kept.day!, kept)]
    : undefined;
}

export function calendarView<T extends GameTypes>(
  host: FrameHost<T>,
  order: DealOrder<T>,
): CalendarView {
  const { profile, day } = order;
  const ending = () => renderEnding(host);
  if (day === undefined) return { dateline: nothing, ending };

  const localize = host.localize();
  const { since } = profile.author.common;
  const showArchive = () => openArchive(host);
  const hasArchive = since || daysOf(profile).length > 1;
  const [label, open] = offerOf(host, order) ?? [];
  const dateline = html`<div class="row dateline" part="dateline">
    ${hasArchive ? button(`${shortDate(day, localize)} · ${localize.text(common.archive)}`, showArchive) : nothing}
    ${label && button(localize.text(...label), open!)}
  </div>`;
  return {
    dateline: hasArchive || label ? dateline : nothing,
    ending,
    newGame: since && hasOwnDeals(profile.author) ? showArchive : undefined,
  };
}
