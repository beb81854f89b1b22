import { offerOf } from "../offer.js";
import { answerOpening, type Opening } from "./answer-opening.js";
import type { Connection } from "./connect.js";
import { readLines } from "./read-lines.js";
import type { StdioOptions } from "./types.js";

/** After this much silence the opening is over, and the SDK loads ahead of the first call. */
const QUIET_MS = 200;
/** The id under which the SDK hears an `initialize` that is answered already. */
const REPEATED = "cc:repeated";

/** Serves MCP on stdin and stdout until stdin closes. Throws at once if the settings are wrong. */
export async function serveStdio(options: StdioOptions): Promise<void> {
  const { tools = "all", env, signal, stdin = process.stdin, stdout = process.stdout } = options;
  const atStart = options.settings({ hostRoot: env?.CLAUDE_PROJECT_DIR, readOnly: true });
  const offer = offerOf(tools);
  const send = (message: object) => {
    if (!("id" in message && message.id === REPEATED)) stdout.write(`${JSON.stringify(message)}\n`);
  };

  let hello: Opening | undefined;
  let connection: Promise<Connection> | undefined;
  const connected = () =>
    (connection ??= import("./connect.js").then(({ connect }) => {
      const made = connect(options, atStart, send);
      if (hello) made.receive(JSON.stringify({ ...hello, id: REPEATED }));
      return made;
    }));
  const quiet = setTimeout(connected, QUIET_MS);

  function answeredAtOnce(line = ""): boolean {
    try {
      const message: Opening = JSON.parse(line);
      if (message.id === undefined) return message.method === "notifications/initialized";
      const result = answerOpening(message, offer);
      if (result) send({ jsonrpc: "2.0", id: message.id, result });
      if (result && message.method === "initialize") hello = message;
      return result !== undefined;
    } catch {
      return false;
    }
  }

  await new Promise<void>((ended) => {
    if (signal?.aborted) ended();
    signal?.addEventListener("abort", () => ended());
    stdout.on("error", () => ended());
    readLines(stdin, (line) => {
      if (!connection && answeredAtOnce(line)) quiet.refresh();
      else connected().then(({ receive }) => receive(line));
    }).then(ended);
  });
  clearTimeout(quiet);
  stdin.destroy();
  await (await connection)?.close();
  await new Promise((flushed) => stdout.write("", flushed));
}
