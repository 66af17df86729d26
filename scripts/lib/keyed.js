/** An object with a value for each of these keys. */
export const keyed = (keys, valueOf) => Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
