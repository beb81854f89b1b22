import { defineConfig } from "vitest/config";

// These install from the registry and build from nothing, so `npm test` leaves them to .ci/check-packages.
export default defineConfig({
  test: {
    include: ["test/packaging/*.check.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
