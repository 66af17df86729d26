// Whether what a pupil typed is a round's result.
import { isEqual, reduce, type Ratio } from './ratio.js';
import { joinSpaced, tidy } from './reading/number-text.js';
import { targetOf, type Round } from './round.js';

/** Ample for a fraction whose parts both near 10¹². */
export const MAX_ANSWER_LENGTH = 32;

export interface Verdict {
  /** The nearest JavaScript number to what was typed. */
  value: number;
  isRight: boolean;
  /** It has the value of a whole result, as 56/8 has, but is not written as a whole number. */
  isUnfinished: boolean;
}

const NUMBER = /^([-+]?\d*)(?:[.,](\d*)|\/(0*[1-9]\d*))?$/;
const GROUPED = /^-?[1-9]\d{0,2}([.,٬'’]\d{3})+$/;

/** What a pupil may mean: `1.000` is one in English, and a thousand in German. */
function readingsOf(typed: string): { ratio: Ratio; isWhole: boolean }[] {
  const text = tidy(typed)
    .trim()
    .replace(/^- /, '-')
    .replace(/ ?\/ ?/, '/');
  const texts = GROUPED.test(text) ? [text, text.replace(/[^-\d]/g, '')] : [joinSpaced(text)];
  return texts.flatMap((each) => {
    const [, whole = '', places = '', bottom] = NUMBER.exec(each) ?? [];
    if (!/\d/.test(whole + places)) return [];
    const ratio = reduce(Number(whole + places), Number(bottom ?? 10 ** places.length));
    return { ratio, isWhole: !places && !bottom };
  });
}

/** `undefined` if the text is no number at all, which is not held against the pupil. */
export function judge(round: Round, typed: string): Verdict | undefined {
  const target = targetOf(round);
  const verdicts = readingsOf(typed).map(({ ratio, isWhole }) => {
    const hasValue = isEqual(ratio, target);
    const isUnfinished = hasValue && target[1] === 1 && !isWhole;
    return { value: ratio[0] / ratio[1], isRight: hasValue && !isUnfinished, isUnfinished };
  });
  return verdicts.find(({ isRight }) => isRight) ?? verdicts[0];
}
