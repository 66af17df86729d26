import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CATALOG, type Tag } from '../../../games/catalog.js';
import type { Preset } from '../../../kit/kernel/definition.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { MAX_PASS_MARK, MAX_WEIGHT } from '../../../lesson/plan.js';
import { whyNoMinimum } from '../../../tools/check-lesson.js';
import { hasScore } from '../../../tools/embed.js';
import { texts } from '../../messages.js';
import { presetOf } from '../../presets.js';
import { orError } from '../../view.js';
import { lessonStepOf, withText, type Step } from '../draft.js';
import { ownField, renderField, type Form } from '../form/fields.js';
import { renderGameOptions } from '../form/game-options.js';
import { inPlaceOf, ownOptionsBefore, tryPreset, withOption } from '../own-options.js';

export const STEP_PREFIX = 'step';

export interface StepEditing {
  step: Step;
  localize: Localize;
  problemOf: Form['problemOf'];
  onChange(step: Step): void;
}

/** Two keys in the list of presets, for the author's options. The others are places, from 0. */
const OWN = -1;
const EARLIER = -2;

function renderPresetList(game: Tag, { step, localize, onChange }: StepEditing): unknown {
  const { presets } = CATALOG[game];
  if (!presets.length) return nothing;
  const chosen = presetOf(game, step.attributes);
  const earlier = ownOptionsBefore(step.attributes);
  const options = Object.fromEntries(presets.map(({ name }, i) => [i, localize.text(...name)]));
  if (!chosen) options[OWN] = localize.text(texts['preset.own']);
  if (earlier) options[EARLIER] = localize.text(texts[chosen ? 'preset.own' : 'preset.earlier']);
  const help = chosen ? localize.text(...chosen.aim) : '';
  const choose = (preset: Preset | undefined) =>
    onChange({
      ...step,
      attributes: preset
        ? tryPreset(game, preset, step.attributes)
        : inPlaceOf(game, step.attributes, earlier!),
    });
  return renderField(ownField('preset', localize, { kind: 'list', options, help }), {
    localize,
    prefix: STEP_PREFIX,
    values: { preset: `${chosen ? presets.indexOf(chosen) : OWN}` },
    problemOf: () => undefined,
    onChange: (_, place) => choose(presets[Number(place)]),
  });
}

/** One step's instructions, its game's options and its part in the grade. */
export function renderStepForm(editing: StepEditing): TemplateResult {
  const { step, localize, problemOf, onChange } = editing;
  const { game, attributes } = step;
  const form: Form = {
    localize,
    prefix: STEP_PREFIX,
    problemOf,
    values: { text: step.text, weight: step.weight, minimum: step.minimum },
    onChange: (name, text) => onChange(withText(step, name as 'text' | 'weight' | 'minimum', text)),
  };
  const instructions = renderField(ownField('text', localize, { kind: 'lines' }), form);
  if (!game) return instructions;

  const weight = ownField('weight', localize, {
    kind: 'number',
    fallback: '1',
    min: 0,
    max: MAX_WEIGHT,
  });
  const minimum = ownField('minimum', localize, { kind: 'number', min: 0, max: MAX_PASS_MARK });
  const isUnscored = orError(() => hasScore({ tag: game, attributes })) === false;
  const gameForm: Form = {
    ...form,
    values: attributes,
    onChange: (name, text) => onChange({ ...step, attributes: withOption(attributes, name, text) }),
  };
  // A lesson file may give a step any attribute, and what it gave must be in view.
  const isInMore = (name: string) =>
    Object.hasOwn(CATALOG[game].game.settings, name) || name in attributes;
  return html`${instructions}
    <div class="fields">
      ${renderPresetList(game, editing)}
      ${renderField(weight, form, isUnscored ? adviceOnScore(game, localize) : undefined)}
      ${renderField(minimum, form, whyNoMinimum(lessonStepOf(step)))}
    </div>
    ${keyed(game, renderGameOptions(game, gameForm, { main: [], isInMore }))}`;
}

function adviceOnScore(game: Tag, localize: Localize): string {
  const { wayToScore } = CATALOG[game].texts;
  return [texts['step.noScore'], wayToScore]
    .flatMap((text) => (text ? [localize.text(text)] : []))
    .join(' ');
}
