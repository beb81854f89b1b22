import { openContext, type Session } from "@cc/core";
import { estimateTokens } from "@cc/core/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { tempFolder } from "./set-up.js";

const SENTENCES = [
  "I want to build a recipe app.",
  "Keep functions under 40 lines.",
  "Keep functions under 60 lines.",
  "Budget is $900 and must be completed in 3 weeks",
  "the budget is now $400",
  "Never touch the legacy folder.",
  "You can touch the legacy folder now.",
  "Only write a plan for now.",
  "Looks good, go ahead.",
  "Scratch that.",
  "コメントは必ず日本語で書いてください。",
  "the staging box listens on 8443",
];
const message = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...SENTENCES) },
  fc.string({ unit: "grapheme", minLength: 1 }).map((text) => `x${text}`),
);
const messages = fc.array(message, { minLength: 1, maxLength: 10 });
const settings = { seed: 20261, numRuns: 30 };

async function withSessions(use: (first: Session, second: Session) => Promise<void>, root: string): Promise<void> {
  const now = () => new Date("2026-01-05");
  const [first, second] = [await openContext({ root, now }), await openContext({ root, now })];
  await use(first.session("s"), second.session("s")).finally(() => Promise.all([first.close(), second.close()]));
}

async function tell(session: Session, texts: readonly string[]): Promise<void> {
  for (const text of texts) await session.observe({ role: "user", text });
}

it("a rewind leaves what would be there had the later turns never come", async () => {
  const root = tempFolder();
  const property = fc.asyncProperty(messages, messages, (earlier, later) =>
    withSessions(async (rewound, plain) => {
      await tell(rewound, [...earlier, ...later]);
      await rewound.rewind(earlier.length - 1);
      await tell(plain, earlier);
      expect(await rewound.export()).toEqual(await plain.export());
      expect(await rewound.brief()).toEqual(await plain.brief());
    }, root),
  );
  await fc.assert(property, settings);
});

it("an export imports whole", async () => {
  const root = tempFolder();
  const property = fc.asyncProperty(messages, (texts) =>
    withSessions(async (original, copy) => {
      await tell(original, texts);
      await tell(copy, ["Always reply in English."]);
      await copy.import(JSON.stringify(await original.export()));
      const view = async (it: Session) => [
        await it.export(),
        await it.rules({ all: true }),
        await it.brief(),
        await it.recall("budget lines"),
      ];
      expect(await view(copy)).toEqual(await view(original));
    }, root),
  );
  await fc.assert(property, settings);
});

it("a brief keeps to any budget, and shows exactly the rules in force when there is room", async () => {
  const root = tempFolder();
  const property = fc.asyncProperty(messages, fc.nat(150), (texts, budget) =>
    withSessions(async (session) => {
      await tell(session, texts);
      const { text, tokens } = await session.brief({ budget });
      expect([tokens, tokens <= budget]).toEqual([estimateTokens(text), true]);
      const shown = (await session.brief()).items.filter(({ kind }) => kind === "rule");
      expect(shown.map(({ id }) => id)).toEqual((await session.rules()).map(({ id }) => id));
    }, root),
  );
  await fc.assert(property, settings);
});

it("every rule's status is what its last event says, and a withdrawal can be undone", async () => {
  const root = tempFolder();
  const statusAfter: Record<string, string> = {
    added: "active",
    replaced: "replaced",
    withdrawn: "withdrawn",
    fulfilled: "fulfilled",
  };
  const property = fc.asyncProperty(messages, (texts) =>
    withSessions(async (session) => {
      await tell(session, texts);
      const rules = await session.rules({ all: true });
      for (const { id, status } of rules) {
        const own = (await session.why(id)).filter((event) => event.id === id && event.action in statusAfter);
        expect(statusAfter[own.findLast(({ text }) => text === own[0]?.text)?.action ?? ""]).toBe(status);
        if (status !== "active") continue;
        await session.remember({ action: "withdraw", id });
        expect((await session.rules()).map((rule) => rule.id)).not.toContain(id);
        await session.remember({ action: "restore", id });
      }
      expect(await session.rules({ all: true })).toEqual(rules);
    }, root),
  );
  await fc.assert(property, settings);
});
