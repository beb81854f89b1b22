// Session storage, unlike a cookie, is not shared with other ports and is sent nowhere by itself.
const KEY = "cc-token";

export function currentToken(): string | null {
  return sessionStorage.getItem(KEY);
}

export function saveToken(token: string): void {
  sessionStorage.setItem(KEY, token);
}

/** Reloads the page, so that nothing of the user's stays in it. */
export function signOut(): void {
  sessionStorage.removeItem(KEY);
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** Moves `#token=...` out of the address bar, where a screenshot or a copied link would give it away. */
export function takeTokenFromAddress(): boolean {
  const token = /^#token=([!-~]+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  saveToken(token);
  history.replaceState(null, "", location.pathname);
  return true;
}
