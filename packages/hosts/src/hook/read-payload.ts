import { decodeLoosely } from "@cc/base";
import { CcError } from "@cc/core";
import { isObject, type JsonObject, parseJson } from "../json.js";

const MAX_PAYLOAD_MIB = 64;

/** Returns as soon as a whole object has come, since a host may leave the pipe open. */
export async function readPayload(stdin: AsyncIterable<Uint8Array> | string): Promise<JsonObject> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of typeof stdin === "string" ? [Buffer.from(stdin)] : stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_PAYLOAD_MIB * 1024 * 1024) throw invalid(`is over the limit of ${MAX_PAYLOAD_MIB} MiB`);
    // A full pipe buffer that ends in a brace is most likely the middle of a large payload.
    const payload = chunk.length < 65_536 && chunk.subarray(-8).includes(0x7d) ? parse(chunks) : undefined;
    if (payload) return payload;
  }
  const payload = parse(chunks);
  if (payload) return payload;
  throw invalid(size === 0 ? "is empty" : "is not a JSON object");
}

function parse(chunks: Uint8Array[]): JsonObject | undefined {
  // One bad byte should not cost the whole prompt.
  const value = parseJson(decodeLoosely(Buffer.concat(chunks)));
  return isObject(value) ? value : undefined;
}

function invalid(problem: string): CcError {
  return new CcError("INVALID_PAYLOAD", `The payload on standard input ${problem}. "ccx hook" is for a host to run.`);
}
