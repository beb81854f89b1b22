import { beforeAll } from "vitest";
import { type Postgres, startPostgres } from "./start-postgres.js";

/** Starts a server for the suite. The function gives it to each test. */
export function usePostgres(): () => Postgres {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
    return () => postgres.remove();
  });
  return () => postgres;
}
