import type { ReactiveController } from 'lit';
import type { CSSResult } from './css.js';
import { attributeOf, fromAttribute, toAttribute, type PropertyOptions } from './properties.js';
import { renderInto } from './render.js';

type Changes = Map<string, unknown>;

/** The part of Lit's base class that the elements and a page's subclasses of them use. */
export class LitElement extends HTMLElement {
  declare static properties?: Record<string, PropertyOptions>;
  declare static styles?: unknown;
  declare static elementProperties?: Map<string, PropertyOptions>;
  static shadowRootOptions: ShadowRootInit = { mode: 'open' };

  static get observedAttributes(): string[] {
    this.finalize();
    return [...this.elementProperties!].flatMap((property) => attributeOf(...property) || []);
  }

  static finalize(): void {
    if (Object.hasOwn(this, 'elementProperties')) return;
    (Object.getPrototypeOf(this) as Partial<typeof LitElement>).finalize?.();
    this.elementProperties = new Map(this.elementProperties);
    if (!Object.hasOwn(this, 'properties')) return;
    for (const name in this.properties) this.createProperty(name, this.properties[name]);
  }

  static createProperty(name: string, options: PropertyOptions = {}): void {
    this.finalize();
    this.elementProperties!.set(name, options);
    if (options.noAccessor) return;
    const values = new WeakMap<object, unknown>();
    const own = Object.getOwnPropertyDescriptor(this.prototype, name);
    Object.defineProperty(this.prototype, name, {
      configurable: true,
      get(this: LitElement): unknown {
        return own ? own.get?.call(this) : values.get(this);
      },
      set(this: LitElement, value: unknown) {
        const old: unknown = Reflect.get(this, name);
        values.set(this, value);
        own?.set?.call(this, value);
        this.requestUpdate(name, old);
      },
    });
  }

  declare renderRoot: ShadowRoot;
  hasUpdated = false;
  isUpdatePending = false;

  readonly #class = this.constructor as typeof LitElement;
  readonly #controllers = new Set<ReactiveController>();
  /** What was set on the element before it was upgraded. It outranks the constructor's defaults. */
  readonly #early: Record<string, unknown> = {};
  #changes: Changes = new Map();
  #show: ((value: unknown) => void) | undefined;
  #onConnected: ((isDone: boolean) => void) | undefined;
  /** The latest update. The first waits until the element is in a document. */
  #updating = new Promise<boolean>((resolve) => (this.#onConnected = resolve));
  readonly #toReflect = new Set<string>();
  /** A property that is being copied to or from its attribute must not be copied back. */
  #copying: string | undefined;

  constructor() {
    super();
    for (const [name] of this.#class.elementProperties!) {
      if (Object.hasOwn(this, name)) this.#early[name] = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
    }
    this.requestUpdate();
  }

  get updateComplete(): Promise<boolean> {
    return this.getUpdateComplete();
  }

  getUpdateComplete(): Promise<boolean> {
    return this.#updating;
  }

  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
    if (this.renderRoot && this.isConnected) controller.hostConnected?.();
  }

  removeController(controller: ReactiveController): void {
    this.#controllers.delete(controller);
  }

  createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow(this.#class.shadowRootOptions);
    // A subclass may bring a plain sheet, or the result of its own Lit's `css`.
    const styles = [this.#class.styles ?? []].flat(9) as CSSResult[];
    root.adoptedStyleSheets = styles.map((style) => style.styleSheet ?? style);
    return root;
  }

  connectedCallback(): void {
    this.renderRoot ??= this.createRenderRoot();
    this.#onConnected!(true);
    this.#tell('hostConnected');
  }

  disconnectedCallback(): void {
    this.#tell('hostDisconnected');
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    for (const [name, options] of this.#class.elementProperties!) {
      if (attributeOf(name, options) !== attribute || this.#copying === name) continue;
      this.#copying = name;
      Reflect.set(this, name, fromAttribute(text, options));
      this.#copying = undefined;
    }
  }

  requestUpdate(name?: string, old?: unknown): void {
    if (name) {
      const value: unknown = Reflect.get(this, name);
      const options = this.#class.elementProperties!.get(name);
      if (!(options?.hasChanged?.(value, old) ?? !Object.is(value, old))) return;
      if (!this.#changes.has(name)) this.#changes.set(name, this.hasUpdated ? old : undefined);
      if (options?.reflect && this.#copying !== name) this.#toReflect.add(name);
    }
    if (!this.isUpdatePending) this.#updating = this.#updateSoon();
  }

  scheduleUpdate(): void | Promise<unknown> {
    this.performUpdate();
  }

  performUpdate(): void {
    if (!this.isUpdatePending) return;
    const isFirst = !this.hasUpdated;
    const changes = this.#changes;
    try {
      if (isFirst) Object.assign(this, this.#early);
      if (!this.shouldUpdate(changes)) return;
      this.willUpdate(changes);
      this.#tell('hostUpdate');
      this.update(changes);
    } finally {
      if (changes === this.#changes) this.#markUpdated();
    }
    this.#tell('hostUpdated');
    this.hasUpdated = true;
    if (isFirst) this.firstUpdated(changes);
    this.updated(changes);
  }

  shouldUpdate(_changes: Changes): boolean {
    return true;
  }

  willUpdate(_changes: Changes): void {}

  update(_changes: Changes): void {
    const value = this.render();
    for (const name of this.#toReflect) this.#reflect(name);
    this.#markUpdated();
    (this.#show ??= renderInto((this.renderRoot ??= this.createRenderRoot()), this))(value);
  }

  render(): unknown {
    return undefined;
  }

  firstUpdated(_changes: Changes): void {}

  updated(_changes: Changes): void {}

  async #updateSoon(): Promise<boolean> {
    this.isUpdatePending = true;
    try {
      await this.#updating;
    } catch (error) {
      reportError(error);
    }
    const waiting = this.scheduleUpdate();
    if (waiting) await waiting;
    return !this.isUpdatePending;
  }

  #markUpdated(): void {
    this.#changes = new Map();
    this.isUpdatePending = false;
  }

  #reflect(name: string): void {
    const options = this.#class.elementProperties!.get(name)!;
    const attribute = attributeOf(name, options);
    this.#toReflect.delete(name);
    if (!attribute) return;
    const text = toAttribute(Reflect.get(this, name), options) ?? null;
    this.#copying = name;
    if (text === null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, text as string);
    this.#copying = undefined;
  }

  #tell(event: keyof ReactiveController): void {
    for (const controller of this.#controllers) controller[event]?.();
  }
}
