import { createReadStream } from "node:fs";
import { textDecoder } from "@cc/base";

/** A file's text in pieces, without its byte order mark. */
export async function* readTextPieces(
  path: string,
  name: string,
  onProgress?: (bytesRead: number) => void,
): AsyncGenerator<string> {
  let decode: ReturnType<typeof textDecoder> | undefined;
  let bytesRead = 0;
  for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
    decode ??= textDecoder(bytes, name);
    yield decode(bytes, true);
    bytesRead += bytes.length;
    onProgress?.(bytesRead);
  }
}
