// Designs and chances in words, for the status, the gradebook and the worksheet's key.
import type { Localize, Phrase, Text } from '../../kit/rules.js';
import { RULES, stepsHome, type Design, type Rule } from './design.js';
import { messages } from './messages.js';
import { COLORS, type Color, type Track } from './track.js';

export const nameOf = (color: Color): Phrase => [messages[color]];

/** The colour whose usual rule this is. A rule's texts were released under that colour's name. */
export const ownerOf = (rule: Rule): Color => COLORS[RULES.indexOf(rule)]!;

export const ruleName = (rule: Rule): Text => messages[`${ownerOf(rule)}Rule`];

export const sizeOf = (localize: Localize, { cols, rows }: Track): string =>
  localize.leftToRight(`${localize.number(cols)} × ${localize.number(rows)}`);

/** "Green: 14 from home". */
export function describePlace(
  localize: Localize,
  color: Color,
  square: number,
  race: Omit<Design, 'starts'>,
): string {
  const steps = Math.abs(stepsHome(color, square, race));
  return localize.text(messages.toGo, { player: nameOf(color), steps });
}

/** "Green: 14 from home (moves by the die). Red: …". */
export const describeDesign = (localize: Localize, design: Design): string =>
  COLORS.map((color, i) => {
    const rule = localize.text(ruleName(design.rules[i]!));
    return `${describePlace(localize, color, design.starts[i]!, design)} (${rule}).`;
  }).join(' ');

/** "Green 18.0%, Red 8.4%, …". */
export const describeChances = (localize: Localize, chances: Record<Color, number>): string =>
  localize.list(
    COLORS.map(
      (color) => `${localize.text(messages[color])} ${localize.percent(chances[color], 1)}`,
    ),
  );
