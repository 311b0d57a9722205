type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Parse a frame into objects with no prototype, so an id such as `constructor` is just a key. */
export function parseFrame(text: string): unknown {
  return JSON.parse(
    text,
    (_, value) => isObject(value) ? Object.setPrototypeOf(value, null) : value,
  );
}

/** Apply a JSON Merge Patch (RFC 7396). What did not change is shared with `target`. */
export function applyPatch<T>(target: T, patch: unknown): T {
  if (!isObject(patch)) return patch as T;
  const merged: Fields = Object.assign(Object.create(null), isObject(target) ? target : {});
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = applyPatch(merged[key], value);
  }
  return merged as T;
}
