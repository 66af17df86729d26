import { html, nothing } from 'lit';
import { today } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import { common } from '../../core/messages.js';
import { formatDay, periodLength, periodOf } from '../../core/schedule.js';
import type { FrameHost } from '../frame/frame.js';
import { isGameOfTheDay, levelOf } from '../session/shelf/kept-game.js';
import { streakOf } from './streak.js';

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
  const { order } = host.session.progress;
  const result = match?.result;
  if (!result || !order) return nothing;
  const localize = host.localize();
  const { profile, day, chosen } = order;
  const { author, shelf } = profile;
  const finishes = shelf?.finishes ?? [];
  const isOfTheDay = isGameOfTheDay(order);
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
  const choices = Object.values({ ...author.fixed, ...chosen }).map((value) =>
    Object.hasOwn(host.messages, value as string) ? host.messages[value as string] : undefined,
  );
  const line = joined([
    ...[host.messages.title, ...choices].map((text) => text && localize.text(text)),
    isOfTheDay && formatDay(day!, localize),
    localize.duration(match.saved.timePlayed),
    result.score !== null &&
      localize.text(common.score, { percent: localize.percent(result.score) }),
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
          <button part="button" @click=${onShare}>${localize.text(common.shareLine)}</button>
        </div>`
      : nothing
  }`;
}
