import type { Text } from '../core/text.js';
import type { Attributes, Preset } from './definition.js';

type PresetTexts<Topic extends string> = Record<
  `${Topic}.${'name' | 'aim' | 'first' | 'second'}`,
  Text
>;

/** A preset whose texts are `<topic>.name`, `<topic>.aim`, `<topic>.first` and `<topic>.second`. */
export const presetOf = <Topic extends string>(
  texts: NoInfer<PresetTexts<Topic>>,
  topic: Topic,
  details: { ages: Preset['ages']; attributes: Attributes; isFeatured?: boolean },
): Preset => ({
  name: [texts[`${topic}.name`]],
  aim: [texts[`${topic}.aim`]],
  discuss: [[texts[`${topic}.first`]], [texts[`${topic}.second`]]],
  ...details,
});
