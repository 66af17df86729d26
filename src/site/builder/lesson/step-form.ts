import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { keyed as tableOf } from '../../../core/lists.js';
import type { Localize } from '../../../core/localize.js';
import { CATALOG, type Tag } from '../../../games/catalog.js';
import { hasScore } from '../../../hosts/embed.js';
import { MAX_WEIGHT } from '../../../lesson/plan.js';
import { texts } from '../../messages.js';
import { presetOf, withPreset } from '../../presets.js';
import { orError } from '../../view.js';
import { withText, type Step } from '../draft.js';
import { ownField, renderField, type Form } from '../form/fields.js';
import { renderGameOptions } from '../form/game-options.js';

export const STEP_PREFIX = 'step';

export interface StepEditing {
  step: Step;
  localize: Localize;
  problemOf: Form['problemOf'];
  onChange(step: Step): void;
}

function renderPresetList(game: Tag, { step, localize, onChange }: StepEditing): unknown {
  const { presets } = CATALOG[game];
  if (!presets.length) return nothing;
  const chosen = presets.indexOf(presetOf(game, step.attributes)!);
  const options = {
    ...(chosen < 0 && { own: localize.text(texts['preset.none']) }),
    // Keys that are plain numbers would be listed before the one above.
    ...tableOf(
      presets.map((_, i) => `#${i}`),
      (_, i) => localize.text(...presets[i]!.name),
    ),
  };
  const field = ownField('preset', localize, { kind: 'list', options, fallback: 'own' });
  return renderField(
    chosen < 0 ? field : { ...field, help: localize.text(...presets[chosen]!.aim) },
    {
      localize,
      prefix: STEP_PREFIX,
      values: chosen < 0 ? {} : { preset: `#${chosen}` },
      problemOf: () => undefined,
      onChange: (_, key) =>
        onChange({
          ...step,
          attributes: withPreset(game, presets[Number(key.slice(1))]!, step.attributes),
        }),
    },
  );
}

/** One step's instructions, its game's options and its weight. */
export function renderStepForm(editing: StepEditing): TemplateResult {
  const { step, localize, problemOf, onChange } = editing;
  const { game, attributes } = step;
  const form: Form = {
    localize,
    prefix: STEP_PREFIX,
    problemOf,
    values: { text: step.text, weight: step.weight },
    onChange: (name, text) => onChange(withText(step, name as 'text' | 'weight', text)),
  };
  const instructions = renderField(ownField('text', localize, { kind: 'lines' }), form);
  if (!game) return instructions;

  const weight = ownField('weight', localize, {
    kind: 'number',
    fallback: '1',
    min: 0,
    max: MAX_WEIGHT,
  });
  const isUnscored = orError(() => hasScore({ tag: game, attributes })) === false;
  const gameForm: Form = {
    ...form,
    values: attributes,
    onChange: (name, text) => onChange({ ...step, attributes: withText(attributes, name, text) }),
  };
  // A lesson file may give a step any attribute, and what it gave must be in view.
  const isInMore = (name: string) =>
    Object.hasOwn(CATALOG[game].game.settings, name) || name in attributes;
  return html`${instructions}
    <div class="fields">
      ${renderPresetList(game, editing)}
      ${
        isUnscored && !problemOf('weight')
          ? renderField(
              { ...weight, kind: 'text', help: adviceOnScore(game, localize) },
              form,
              true,
            )
          : renderField(weight, form)
      }
    </div>
    ${keyed(game, renderGameOptions(game, gameForm, { main: [], isInMore }))}`;
}

function adviceOnScore(game: Tag, localize: Localize): string {
  const { wayToScore } = CATALOG[game].texts;
  return [texts['step.noScore'], wayToScore]
    .flatMap((text) => (text ? [localize.text(text)] : []))
    .join(' ');
}
