import { CcError } from "@cc/core";
import { describeFailure } from "@cc/core/operations";
import type { ErrorHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { AppEnv } from "./app-env.js";

/** The first match wins. Any other refusal is a 422. */
const STATUSES: [code: RegExp, status: ContentfulStatusCode][] = [
  [/^UNAUTHORIZED$/, 401],
  [/^FOREIGN_(?:HOST|ORIGIN)$|^NOT_ALLOWED$/, 403],
  [/NOT_FOUND$|^UNKNOWN_TOOL$/, 404],
  [/^METHOD_NOT_ALLOWED$/, 405],
  [/CONFLICT$|EXISTS$/, 409],
  [/TOO_LARGE$|^LIMIT_EXCEEDED$/, 413],
  [/^RATE_LIMITED$/, 429],
  [/BUSY$|UNAVAILABLE$|^CLOSED$|^DATABASE_REPLACED$/, 503],
  [/^DATABASE_|^INTERNAL_ERROR$|^DISK_FULL$|^FILE_ERROR$|^READ_ONLY$/, 500],
  [/^INVALID_(?:INPUT|JSON)$|^IMPORT_FAILED$/, 400],
];

export const replyToError: ErrorHandler<AppEnv> = (error, c) => {
  const failure = describeFailure(error);
  const status = STATUSES.find(([code]) => code.test(failure.error_code))?.[1] ?? 422;
  if (status === 503) c.header("Retry-After", "1");
  // An unforeseen message may hold SQL or paths, which are the operator's business.
  if (!(error instanceof CcError)) failure.error = "The server failed unexpectedly. Its log says where.";
  return c.json(failure, status);
};
