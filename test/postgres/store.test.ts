import { beforeAll, describe } from "vitest";
import { testStore } from "../../packages/context-store/src/test-store.js";
import { noPostgres } from "./start-postgres.js";
import { usePostgres } from "./use-postgres.js";

describe.skipIf(noPostgres)("the store on PostgreSQL", () => {
  const postgres = usePostgres();
  let database: string;
  beforeAll(async () => {
    database = await postgres().createDatabase();
  });
  testStore(() => database);
});
