// Session storage, unlike a cookie, is not shared with other ports and is sent nowhere by itself.
const KEY = "cc-token";

export function currentToken(): string | null {
  return sessionStorage.getItem(KEY);
}

export function saveToken(token: string): void {
  sessionStorage.setItem(KEY, token);
}

/** Moves `#token=...` out of the address bar, where a screenshot or a copied link would give it away. */
export function takeTokenFromAddress(): boolean {
  const token = /^#token=([!-~]+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  saveToken(token);
  history.replaceState(null, "", location.pathname);
  return true;
}
