import { createReadStream } from "node:fs";
import { detectEncoding } from "@cc/base";
import { CcError } from "@cc/core";

/** A file's text in pieces, without its byte order mark. */
export async function* readTextPieces(
  path: string,
  name: string,
  onProgress?: (bytesRead: number) => void,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytesRead = 0;
  for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(detectEncoding(bytes), { fatal: true });
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch (cause) {
      throw new CcError("INVALID_ENCODING", `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`, { cause });
    }
    yield text;
    bytesRead += bytes.length;
    onProgress?.(bytesRead);
  }
}
