import { describe, expect, it } from "vitest";
import { createCorpus, tokenize } from "./index.js";

describe("tokenize", () => {
  it("keeps numbers, paths and identifiers whole", () => {
    expect(tokenize("Keep src/api.ts and MAX_ROWS under $50,000 in C++ v2.1 by 10:30.")).toEqual([
      "keep",
      "src/api.ts",
      "max_rows",
      "$50,000",
      "c++",
      "v2.1",
      "10:30",
    ]);
  });

  it("splits Japanese and Chinese into words and drops their stop words", () => {
    expect(tokenize("予算は５０万円です")).toEqual(expect.arrayContaining(["予算", "50"]));
    expect(tokenize("予算は50万円です")).not.toContain("です");
    expect(tokenize("我们的预算是三万元")).toContain("预算");
    expect(tokenize("我们的预算是三万元")).not.toContain("我们");
  });

  it("finds nothing in punctuation", () => {
    expect(tokenize(" ... !? ")).toEqual([]);
  });
});

describe("a corpus", () => {
  it("has keywords for its first document", () => {
    const corpus = createCorpus();
    corpus.add("deploy the gateway");
    expect(corpus.keywords("deploy the gateway")).toEqual([
      { keyword: "deploy", score: Math.log(2) / 2 },
      { keyword: "gateway", score: Math.log(2) / 2 },
    ]);
  });

  it("ranks a rare term above a common one", () => {
    const corpus = createCorpus();
    for (const text of ["fix login", "fix signup", "fix webhook"]) corpus.add(text);
    expect(corpus.keywords("fix webhook")[0]?.keyword).toBe("webhook");
  });

  it.each([
    ["anime", "a farm animal"],
    ["news", "a new server"],
    ["production", "our product"],
  ])("does not take %s for a word that only looks alike", (query, text) => {
    const corpus = createCorpus();
    corpus.add(text);
    expect(corpus.search(query)).toEqual([]);
  });

  it.each([
    ["buying servers", "We bought a server"],
    ["store", "look at src/user_store.ts"],
    ["30000", "it costs $30,000"],
    ["user", "call getUserById first"],
    ["server", "the HTTPServer class"],
    ["512", "it has 512MB"],
    ["cafe", "meet at the café"],
    ["猫", "我家的小猫很可爱"],
    ["예산", "예산은 오만 원입니다"],
    ["認証", "ユーザー認証機能を追加して"],
    ["数据库", "请帮我迁移数据库结构"],
  ])("finds %s", (query, text) => {
    const corpus = createCorpus();
    corpus.add("an unrelated remark");
    const id = corpus.add(text);
    expect(corpus.search(query)).toEqual([{ id, text, score: expect.any(Number) }]);
  });
});
