import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    // The same mapping as `paths` in tsconfig.json: tests run on the source.
    alias: [
      { find: "@cc/server", replacement: `${root}apps/server/src/index.ts` },
      { find: /^@cc\/([\w-]+)(\/[\w-]+)?$/, replacement: `${root}packages/$1/src$2/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps,test}/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
