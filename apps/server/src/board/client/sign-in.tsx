import { useState } from "preact/hooks";
import { currentToken, saveToken } from "./token.js";

export function SignIn({ onToken }: { onToken(): void }) {
  const [token, setToken] = useState("");
  return (
    <main class="sign-in">
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          saveToken(token.trim());
          onToken();
        }}
      >
        <img src="board/icon.svg" alt="" width="36" height="36" />
        <h1>This board needs a token</h1>
        <p class="muted">
          Open the link that <code>ccx board</code> printed, or paste a token from whoever runs this server.
        </p>
        <input
          class="input"
          type="password"
          aria-label="Token"
          placeholder="Token"
          autocomplete="off"
          required
          pattern="\s*[!-~]+\s*"
          value={token}
          onInput={(event) => setToken(event.currentTarget.value)}
        />
        {currentToken() && <p role="alert">The server does not know that token.</p>}
        <button type="submit" class="button" data-look="primary">
          Open the board
        </button>
      </form>
    </main>
  );
}
