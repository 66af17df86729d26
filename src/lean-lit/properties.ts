// The reactive properties that a page's own subclass of an element may declare, as in Lit.

export interface PropertyOptions {
  attribute?: boolean | string;
  state?: boolean;
  type?: unknown;
  converter?: Converter['fromAttribute'] | Converter;
  reflect?: boolean;
  noAccessor?: boolean;
  hasChanged?(value: unknown, old: unknown): boolean;
}

interface Converter {
  fromAttribute?: (text: string | null, type: unknown) => unknown;
  toAttribute?: (value: unknown, type: unknown) => unknown;
}

const isJson = (type: unknown) => type === Object || type === Array;

export function attributeOf(name: string, { attribute, state }: PropertyOptions): string | false {
  if (state || attribute === false) return false;
  return typeof attribute === 'string' ? attribute : name.toLowerCase();
}

export function fromAttribute(text: string | null, { type, converter }: PropertyOptions): unknown {
  const convert = typeof converter === 'function' ? converter : converter?.fromAttribute;
  if (convert) return convert(text, type);
  if (type === Boolean) return text !== null;
  if (type === Number && text !== null) return +text;
  try {
    return isJson(type) ? JSON.parse(text!) : text;
  } catch {
    return null;
  }
}

/** `null` or `undefined` removes the attribute. */
export function toAttribute(value: unknown, { type, converter }: PropertyOptions): unknown {
  const convert = (converter as Converter | undefined)?.toAttribute;
  if (convert) return convert(value, type);
  if (type === Boolean) return value ? '' : null;
  return isJson(type) && value !== null ? JSON.stringify(value) : value;
}
