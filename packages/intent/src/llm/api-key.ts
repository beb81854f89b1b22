/** `undefined` for the values that mean "this server needs no key". */
export function usableKey(apiKey: string | undefined): string | undefined {
  const key = apiKey?.trim();
  return key && key.toLowerCase() !== "not_required" ? key : undefined;
}

/** The `Authorization` header for a key, or no header. */
export function bearer(apiKey: string | undefined): Record<string, string> {
  const key = usableKey(apiKey);
  return key ? { authorization: `Bearer ${key}` } : {};
}
