// Under `fair`, each check is an answer to the question of how to make the race fair.
import { ensure, type Localize, type Questions } from '../../kit/rules.js';
import {
  check,
  DESIGN_LENGTH,
  MAX_CHECKS,
  packDesign,
  unpackDesign,
  type Check,
} from './challenge.js';
import type { ColorRaceTypes } from './game.js';
import { messages } from './messages.js';
import { describeChances, describeDesign, sizeOf } from './narration.js';

function describeCheck({ design, first }: Check, localize: Localize): string {
  return `${describeChances(localize, first)}. ${describeDesign(localize, design)}`;
}

export const questions: Questions<ColorRaceTypes> = {
  answers: ({ position }) =>
    position.challenge?.checks.map((one) => (one ? packDesign(one.design) : [])) ?? [],

  describe(answer, index, { settings }, localize) {
    ensure(settings.fair && index < MAX_CHECKS);
    const checked = answer.length ? check(unpackDesign(answer, settings)) : undefined;
    const size = sizeOf(localize, settings);
    return {
      id: `fair-${settings.cols}x${settings.rows}-${index + 1}`,
      prompt: localize.text(messages.fairQuestion, { size, check: index + 1 }),
      answer: checked ? describeCheck(checked, localize) : '',
      expected: localize.text(messages.fairAnswer),
      isRight: checked?.score === 1,
    };
  },

  maxLength: ({ fair }) => (fair ? MAX_CHECKS * (1 + DESIGN_LENGTH) : 0),
};
