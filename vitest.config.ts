import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

/** What needs another program or takes long. `npm test` leaves it to `npm run test:slow`. */
const SLOW = ["{packages,apps,test}/**/*.slow.test.ts", "test/{board,hosts/real,packaging,postgres}/**/*.test.ts"];

export default defineConfig({
  resolve: {
    // The same mapping as `paths` in tsconfig.json: tests run on the source.
    alias: [
      { find: "@cc/server", replacement: `${root}apps/server/src/index.ts` },
      { find: /^@cc\/([\w-]+)(\/[\w-]+)?$/, replacement: `${root}packages/$1/src$2/index.ts` },
    ],
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Much of the time is spent waiting for other processes, so no core is left idle.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        // Loading the source anew for each file would take longer than the tests.
        test: {
          name: "quick",
          include: ["{packages,apps,test}/**/*.test.ts"],
          exclude: [...defaultExclude, ...SLOW],
          isolate: false,
        },
      },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
  },
});
