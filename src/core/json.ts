function keepArrays(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return Array.isArray(this[key]) ? this[key] : value;
}

/** `JSON.stringify`, proof against the `toJSON` that Prototype.js 1.6 gives to arrays. */
export const toJson = (data: unknown): string =>
  JSON.stringify(data, 'toJSON' in [] ? keepArrays : undefined);
