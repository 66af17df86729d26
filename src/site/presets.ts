import { CATALOG, GALLERY_ORDER, type Tag } from '../games/catalog.js';
import type { Attributes, Preset, ReadyLesson } from '../kit/kernel/definition.js';
import type { Localize } from '../kit/kernel/localize.js';
import type { LessonFile } from '../lesson/file.js';
import { texts } from './messages.js';

const STEPS_IN_SAMPLE = 3;

/** The ages that one or another of these presets suits. */
export function agesOf(presets: readonly Pick<Preset, 'ages'>[], localize: Localize): string {
  const ages = presets.flatMap((preset) => preset.ages);
  return localize.text(texts['preset.ages'], { from: Math.min(...ages), to: Math.max(...ages) });
}

/** Whether an attribute says what is played, rather than which deal, when, or how it looks. */
const shapesGame = (tag: Tag, name: string): boolean =>
  name === 'without' || (name !== 'seed' && Object.hasOwn(CATALOG[tag].game.settings, name));

/** A game set up as a preset says. What the preset is not about, such as the language, stays. */
export const withPreset = (tag: Tag, preset: Preset, attributes: Attributes = {}): Attributes => ({
  ...Object.fromEntries(Object.entries(attributes).filter(([name]) => !shapesGame(tag, name))),
  ...CATALOG[tag].recommended,
  ...preset.attributes,
});

/** The preset that these attributes are, exactly. */
export const presetOf = (tag: Tag, attributes: Attributes): Preset | undefined =>
  CATALOG[tag].presets.find((preset) => {
    const wanted = withPreset(tag, preset, attributes);
    return Object.keys({ ...wanted, ...attributes }).every(
      (name) => wanted[name] === attributes[name],
    );
  });

/** A game's presets, with those of one family together. */
export function familiesOf(tag: Tag): Preset[][] {
  const families = new Map<unknown, Preset[]>();
  for (const preset of CATALOG[tag].presets) {
    const key = preset.family?.name ?? preset;
    families.set(key, [...(families.get(key) ?? []), preset]);
  }
  return [...families.values()];
}

/** What the gallery shows, for the youngest first. */
export const featuredPresets = (): { tag: Tag; preset: Preset }[] =>
  GALLERY_ORDER.flatMap((tag) => CATALOG[tag].presets.map((preset) => ({ tag, preset })))
    .filter(({ preset }) => preset.isFeatured)
    .sort((a, b) => a.preset.ages[0] - b.preset.ages[0]);

/** Every game's ready-made lessons, for the youngest first. */
export const readyLessons = (): { tag: Tag; ready: ReadyLesson }[] =>
  GALLERY_ORDER.flatMap((tag) =>
    (CATALOG[tag].lessons ?? []).map((ready) => ({ tag, ready })),
  ).sort((a, b) => a.ready.ages[0] - b.ready.ages[0]);

/** A ready-made lesson, worded in a language. */
export const lessonOfReady = (tag: Tag, ready: ReadyLesson, localize: Localize): LessonFile => ({
  title: localize.text(ready.title),
  steps: ready.steps.map(({ text, attributes }) => ({
    ...(text && { text: localize.text(text) }),
    ...(attributes && { game: tag, attributes: { ...CATALOG[tag].recommended, ...attributes } }),
  })),
});

/** A lesson to try: the first featured preset of a few different games. */
export function sampleLesson(localize: Localize): LessonFile {
  const firsts = featuredPresets().filter(
    ({ tag }, i, all) => all.findIndex((other) => other.tag === tag) === i,
  );
  const steps = firsts.slice(0, STEPS_IN_SAMPLE).map(({ tag, preset }) => ({
    text: localize.text(...preset.name),
    game: tag,
    attributes: withPreset(tag, preset),
  }));
  return { steps };
}
