import { html, nothing } from 'lit';
import type { FrameHost } from '../frame/frame.js';
import { today, type Day } from '../kernel/days.js';
import type { GameTypes } from '../kernel/game.js';
import { common } from '../kernel/messages.js';
import { formatDay, periodLength, periodOf } from '../kernel/schedule.js';
import type { DealRequest } from '../session/requests.js';
import { isGameOfTheDay, levelOf } from '../storage/kept-game.js';

/** How many periods in a row are finished. The current one does not break it until it is over. */
function streakOf(finished: readonly Day[], current: Day, periodLength: number): number {
  const last = finished.includes(current) ? current : current - periodLength;
  let count = 0;
  while (finished.includes(last - count * periodLength)) count++;
  return count;
}

/** Whether this game is its day's, in a browser that keeps a streak, and the day is still to win. */
export function isStreakAtStake<T extends GameTypes>(request: DealRequest<T> | undefined): boolean {
  const shelf = request?.playerData.shelf;
  if (!shelf?.storage || !isGameOfTheDay(request!)) return false;
  return !shelf.finishes.some(({ day }) => day === request!.day);
}

const joined = (pieces: unknown[]): string => pieces.filter(Boolean).join(' · ');

/** Returns whether the line went to the clipboard. A phone has its own list of places to send it. */
async function share(line: string): Promise<boolean> {
  const text = /^http/.test(location.protocol) ? `${line}\n${location.href}` : line;
  const isPhone = matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ text });
  await (isPhone ? navigator.share({ text }) : navigator.clipboard.writeText(text));
  return !isPhone;
}

/** The streak and the best time, and a line to share that tells how it went but not what it was. */
export function renderEnding<T extends GameTypes>(host: FrameHost<T>): unknown {
  const { match } = host.session;
  const { request } = host.session;
  const result = match?.result;
  if (!result || !request) return nothing;
  const localize = host.localize;
  const { playerData, day, chosen } = request;
  const { author, shelf } = playerData;
  const finishes = shelf?.finishes ?? [];
  const isOfTheDay = isGameOfTheDay(request);
  const isKept = isOfTheDay && shelf?.storage;

  const days = finishes.map((finish) => finish.day);
  const count = isKept && streakOf(days, periodOf(author, today()), periodLength(author));
  const streak = count && localize.text(common.streak, { count });
  const level = levelOf(match);
  const times = finishes.flatMap((finish) => (finish.level === level && finish.time) || []);
  const best =
    isKept &&
    times.length &&
    localize.text(common.bestTime, { time: localize.duration(Math.min(...times)) });

  // A difficulty or a variant is named by the message that is called after it.
  const written = Object.values({ ...author.fixed, ...chosen }).map((value) =>
    Object.hasOwn(host.messages, value as string) ? host.messages[value as string] : undefined,
  );
  const choices = match.game.kindOf?.(match.settings) ?? written;
  const line = joined([
    ...[host.messages.title, ...choices].map((text) => text && localize.text(text)),
    isOfTheDay && formatDay(day!, localize),
    localize.duration(match.saved.timePlayed),
    result.score !== null &&
      localize.text(common.score, { percent: localize.score(result.score, host.passMark) }),
    streak,
  ]);
  const onShare = ({ currentTarget }: Event) =>
    share(line).then(
      (isCopied) => isCopied && host.status.announce([common.lineCopied]),
      // Where the clipboard is refused, the line is selected to be copied by hand.
      () => getSelection()!.selectAllChildren((currentTarget as Element).previousElementSibling!),
    );
  const { share: isShared, date, since } = author.common;
  return html`${streak || best ? html`<p part="streak">${joined([streak, best])}</p>` : nothing}
  ${
    (isShared ?? date ?? since)
      ? html`<div class="row" part="share">
          <p class="share">${line}</p>
          <button part="button share-button" @click=${onShare}>
            ${localize.text(common.shareLine)}
          </button>
        </div>`
      : nothing
  }`;
}
