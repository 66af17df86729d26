import type { Phrase } from '../../../kit/index.js';
import type { Shape } from '../grid.js';
import { messages } from '../messages.js';

export function unitName(unit: number, { size, isJigsaw }: Shape): Phrase {
  const kinds = [
    messages.row,
    messages.column,
    isJigsaw ? messages.region : messages.box,
    unit % size ? messages.rising : messages.falling,
  ];
  return [kinds[Math.floor(unit / size)]!, { number: (unit % size) + 1 }];
}
