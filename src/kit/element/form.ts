import { LitElement } from 'lit';
import { quietly } from '../kernel/data.js';
import { restoreStyles } from './styles.js';

/** What an element tells its form, and its page's style sheets. */
export interface FormState {
  /** Asked only of an element that has a `name`. */
  record(): string | null;
  /** What to tell a player who submits too soon. Asked only of one that is `required`. */
  unfinished(): string;
  states: Record<'playing' | 'over' | 'won' | 'error', boolean>;
}

/** What an element does when its form is reset, and when it is disabled or enabled. */
interface FormListener {
  onReset(): void;
  onDisabled(): void;
}

/** The key of an element's controller, which no field of a page's own can collide with. */
export const FORM = Symbol('form');

/** Keeps an element's value, validity and custom states up to date. */
export class FormController {
  /** By its own attribute or by a `<fieldset>` round it. */
  isDisabled = false;
  readonly internals: ElementInternals | undefined;
  readonly #host: FormControl;
  #listener: FormListener | undefined;
  #last: FormState | undefined;

  constructor(host: FormControl, internals: ElementInternals | undefined) {
    this.#host = host;
    this.internals = internals;
  }

  listen(listener: FormListener): void {
    this.#listener = listener;
  }

  reset(): void {
    this.#listener?.onReset();
  }

  setDisabled(isDisabled: boolean): void {
    this.isDisabled = isDisabled;
    this.#listener?.onDisabled();
  }

  /** Call this before sending the events of a change, for a listener may submit the form. */
  report(report = this.#last): void {
    const { internals } = this;
    const host = this.#host;
    this.#last = report;
    // The DOMs that tests run under in Node have internals with few of these members, or none.
    if (!report || !internals?.setFormValue) return;
    internals.setFormValue(host.hasAttribute('name') ? report.record() : null);
    const anchor = host.shadowRoot?.querySelector<HTMLElement>('[tabindex]') ?? undefined;
    if (!host.hasAttribute('required') || report.states.over) internals.setValidity({});
    else internals.setValidity({ valueMissing: true }, report.unfinished(), anchor);
    // Older browsers have no custom states, or take only names that begin with dashes.
    quietly(() => {
      for (const [state, isOn] of Object.entries(report.states))
        internals.states[isOn ? 'add' : 'delete'](state);
    });
  }
}

/** What games and lessons share: each is a form control, whose value is its record. */
export abstract class FormControl extends LitElement {
  /** @internal */
  static formAssociated = true;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'name', 'required'];
  }

  /** @internal */
  readonly [FORM]: FormController = new FormController(this, super.attachInternals?.());

  /** The name under which a form submits the record. */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (name) this.setAttribute('name', name);
    else this.removeAttribute('name');
  }

  /** Whether it must be finished before its form can be submitted. */
  get required(): boolean {
    return this.hasAttribute('required');
  }

  set required(isRequired: boolean | null | undefined) {
    this.toggleAttribute('required', !!isRequired);
  }

  /** Takes no input, stops its clocks, and is left out of its form. */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(isDisabled: boolean | null | undefined) {
    this.toggleAttribute('disabled', !!isDisabled);
  }

  /** As on any form control. */
  checkValidity(): boolean {
    return this[FORM].internals!.checkValidity();
  }

  /** As on any form control. */
  reportValidity(): boolean {
    return this[FORM].internals!.reportValidity();
  }

  /** @internal An element can attach them only once, so a page's subclass shares ours. */
  override attachInternals(): ElementInternals {
    return this[FORM].internals!;
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (name === 'name' || name === 'required') this[FORM].report();
  }

  override connectedCallback(): void {
    takeEarlyProperties(this, ['name', 'required', 'disabled']);
    super.connectedCallback();
  }

  protected override createRenderRoot(): ShadowRoot {
    if (this.ownerDocument === document) return super.createRenderRoot() as ShadowRoot;
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    restoreStyles(this);
    return root;
  }

  adoptedCallback(): void {
    restoreStyles(this);
    this.requestUpdate();
  }

  formResetCallback(): void {
    if (this.hasAttribute('name')) this[FORM].reset();
  }

  formDisabledCallback(isDisabled: boolean): void {
    this[FORM].setDisabled(isDisabled);
  }
}

/** A property that was set before its element was defined hides the accessor of the same name. */
export function takeEarlyProperties(element: Element, names: readonly string[]): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
