import { html, nothing } from 'lit';
import { button } from '../frame/buttons.js';
import type { CalendarView, FrameHost } from '../frame/frame.js';
import { readDay, today } from '../kernel/days.js';
import type { GameTypes } from '../kernel/game.js';
import { common } from '../kernel/messages.js';
import { hasOwnDeals, inWords, periodOf } from '../kernel/schedule.js';
import type { Phrase } from '../kernel/text.js';
import type { DealRequest } from '../session/requests.js';
import { isGameOfTheDay } from '../storage/kept-game.js';
import { daysOf, openArchive, openDay, shortDate } from './archive.js';
import { renderEnding } from './ending.js';

/** The one other game that a player would most likely be looking for. */
function offerOf<T extends GameTypes>(
  host: FrameHost<T>,
  request: DealRequest<T>,
): [label: Phrase, open: () => void] | undefined {
  const { session } = host;
  const { author, shelf } = request.playerData;
  const { date, since, every } = author.common;
  const current = periodOf(author, today());
  // An extra game leads back to that of its own day, where the player may have gone on purpose.
  const home =
    since && !isGameOfTheDay(request)
      ? request.day!
      : periodOf(author, readDay(date ?? '') ?? current);
  if (request.day !== home || !isGameOfTheDay(request)) {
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
  request: DealRequest<T>,
): CalendarView {
  const { playerData, day } = request;
  const ending = () => renderEnding(host);
  if (day === undefined) return { dateline: nothing, ending };

  const localize = host.localize;
  const { since } = playerData.author.common;
  const showArchive = () => openArchive(host);
  const hasArchive = since || daysOf(playerData).length > 1;
  const [label, open] = offerOf(host, request) ?? [];
  const dateline = html`<div class="row dateline" part="dateline">
    ${hasArchive ? button(`${shortDate(day, localize)} · ${localize.text(common.archive)}`, showArchive, { name: 'archive' }) : nothing}
    ${label && button(localize.text(...label), open!, { name: 'day' })}
  </div>`;
  return {
    dateline: hasArchive || label ? dateline : nothing,
    ending,
    newGame: since && hasOwnDeals(playerData.author) ? showArchive : undefined,
  };
}
