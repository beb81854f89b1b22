import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import type { Rule, ToolAction } from "../types.js";
import { matchGuards, runsCommand } from "./match-guards.js";
import { pathInRoot, pathMatcher } from "./match-paths.js";

const root = mkdtempSync(join(tmpdir(), "cc-guards-"));
afterAll(() => rmSync(root, { recursive: true }));
for (const file of ["lib/old/a.ts", "lib/new.ts", "web/yarn.lock", "node_modules/x/yarn.lock", "tmp/a.log", ".env"]) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), "");
}

/** Lines that begin with + must match, and those with - must not. ⏎ is a line break. */
const cases = (table: string) =>
  table
    .trim()
    .split(/\n\s*/)
    .map((line) => [line.slice(2).replaceAll("⏎", "\n").replaceAll("´", "`"), line[0] === "+"] as const);

describe.each(
  Object.entries({
    "git push --force": String.raw`
      + git push -uf origin topic
      + git push origin +topic
      + git -C web -c a=b push origin --force
      + git \⏎  push \⏎  -f
      + GIT_TRACE=1 sudo -u git timeout 9 /usr/bin/git "push" '-f'
      + if true; then (cd web && git push -f); fi
      + echo "$(git push -f)"
      + echo ´git push -f´
      + bash -lc 'git fetch; git push -f'
      + eval "git push -f"
      + sh <<END⏎git push -f⏎END
      + echo 'git push -f' | bash
      + ssh -p 22 box 'cd app && git push -f'
      + docker exec app git push -f
      + git submodule foreach 'git push -f'
      + FLAGS="-q -f"; git push $FLAGS
      + git.exe push -f
      + pwsh -Command "git push -f"
      + cat <<END⏎$(git push -f)⏎END
      + git push -f "unclosed
      - git push --force-with-lease
      - git push --follow-tags
      - git push origin topic # not --force
      - git push && rm -f a
      - git stash push -f
      - git log -S 'git push --force'
      - git grep -e git -e push -f patterns
      - sudo echo git push --force
      - gh pr create --body "never git push --force"
      - git commit -m "$(cat <<'END'⏎Forbid (git push --force)⏎END⏎)"
      - cat > notes.md <<'END'⏎´git push --force´⏎END
      - node tool.js "git push --force"`,
    "git push -f origin main": `
      + git push origin HEAD:refs/heads/main --force
      - git push -f origin maintenance`,
    "git push --force*": `
      + git push -f
      + git push --force-with-lease=main`,
    "push --force": "+ git push -f",
    "git branch -D": `
      + git branch --delete --force topic
      - git branch -d topic`,
    "git --no-verify": `
      + git commit -anm wip
      + git push --no-verify
      - git push -n
      - git commit -m "--no-verify"`,
    "--no-verify": `
      + git commit -n
      - grep -- --no-verify notes.md`,
    "rm -rf": String.raw`
      + rm --force -R build
      + \rm -r build -f
      + find . -name build -exec rm -rf {} +
      + ls | xargs -n 1 rm -fr
      + Remove-Item -Recurse -Force .\build
      - rm -r build
      - rm -r -- -f`,
    "sudo rm -r": `
      + sudo -E rm --recursive a
      - rm -r a`,
    npm: `
      + corepack npm ci
      - brew install npm
      - which npm
      - ls npm`,
    "prisma migrate reset": "+ pnpm exec prisma migrate reset --force",
    "kubectl delete --namespace prod": `
      + kubectl delete pod a --namespace=prod
      - kubectl delete pod a --namespace=dev`,
    "deploy --env=prod": "+ ./deploy --env prod",
    "./release.sh": `
      + bash release.sh
      - cat release.sh`,
    "DROP TABLE": `
      + psql -c "select 1; drop table users"
      + sqlite3 a.db <<END⏎DROP TABLE a;⏎END
      - grep "DROP TABLE" schema.sql`,
    "curl * | sh": `
      + curl -s 127.0.0.1/a | sudo sh
      - curl -o a 127.0.0.1/a; sh build.sh`,
  }),
)("the command %s", (pattern, table) => {
  it.each(cases(table))("is run by %j: %s", async (line, runs) => expect(await runsCommand(pattern, line)).toBe(runs));
});

async function denies(paths: string[], action: ToolAction, top = root) {
  const rule = { id: "r1", text: "A rule", origin: "user", guard: { paths, commands: [] } } as unknown as Rule;
  return (await matchGuards([rule], action, top)).length > 0;
}

describe("a path guard", () => {
  it.each(
    cases(String.raw`
      + rm -r lib
      + rm -rf .
      + rm -r lib/*
      + rm lib/*/a.ts
      + rm -r gone
      + rm -r web
      + rm lib/{new.ts,old/a.ts}
      + mv lib library
      + mv tmp/a.log lib/old
      + cp -t lib/old tmp/a.log
      + cp -r backup/old lib/
      + cp other/yarn.lock tmp
      + cd lib && echo a >> old/a.ts
      + { echo a; } &> lib/old/b.ts
      + make 2>&1 | sudo tee -a 'lib/old/build log'
      + for f in lib/old/*.ts; do sed -i.bak -e s/a/b/ "$f"; done
      + D=lib/old; touch $D/b.ts
      + sed --in-place s/a/b/ lib/old/a.ts
      + perl -pi -e s/a/b/ lib/old/a.ts
      + dd if=/dev/zero of=lib/old/a.ts
      + curl -sSo lib/old/a.ts 127.0.0.1/a
      + chmod -R 600 lib
      + find lib -name '*.ts' -delete
      + find lib/old -type f | xargs rm
      + bash -c "rm lib/old/a.ts"
      + git restore --source HEAD~1 lib/old/a.ts
      + git restore .
      + git checkout main -- lib
      + git checkout lib/old/a.ts
      + git -C lib rm -r old
      + git mv lib/old/a.ts lib/a.ts
      + git clean -fd lib
      + echo a > lib\old\a.ts
      + Add-Content -Value a -LiteralPath ".\lib\old\a.ts"
      + set-content lib\old\a.ts 'a'
      + "a" | Out-File -Encoding utf8 lib\old\a.ts
      + Remove-Item lib -r -fo
      + Remove-Item tmp\a.log, lib\old\a.ts
      + Remove-Item ´⏎ -Path:lib\old\a.ts
      + if (Test-Path lib\old) { Remove-Item "lib\old\" -Recurse }
      + Get-ChildItem lib\old | Remove-Item
      + Set-Location lib; New-Item -ItemType File -Path old -Name b.ts
      + Copy-Item tmp\a.log -Destination lib\old
      + Rename-Item lib\old older
      + $to = "lib\old\a.ts"; Set-Content $to a
      + Set-Location lib; [IO.File]::WriteAllText("old\a.ts", "a")
      + cmd /c del /q lib\old\a.ts
      + rd /s /q lib
      + powershell -NoProfile -Command "Clear-Content lib\old\a.ts"
      - rm -r tmp node_modules
      - rm lib/*
      - rm lib/*.ts
      - cd tmp && rm -r *
      - (cd lib); rm -r old
      - mv tmp/a.log lib
      - cp -r lib/old tmp/copy
      - cp web/yarn.lock tmp/lock.txt
      - mkdir -p lib
      - find . -name '*.log' -delete
      - find lib/old -exec cat {} +
      - sed -n 1p lib/old/a.ts; sort < lib/old/a.ts > tmp/b
      - git restore --staged lib/old/a.ts
      - git checkout gone
      - git checkout -b lib/old
      - git diff -- lib/old
      - git commit -m "rm lib/old/a.ts > now"
      - echo "a \" > lib/old/b"
      - cat > notes.md <<'END'⏎Remove-Item lib\old\a.ts⏎END
      - ssh box rm -r lib
      - Get-Content lib\old\a.ts | Set-Content tmp\b
      - Set-Content -Value lib\old\a.ts -Path tmp\b
      - Copy-Item lib\old\a.ts tmp\b
      - Remove-Item lib\old -Recurse -WhatIf`),
  )("denies %j: %s", async (command, denied) => {
    expect(await denies(["lib/old/**", "gone/for/now", "*.lock"], { command })).toBe(denied);
  });

  it("lets a wildcard pass over hidden files", async () => {
    expect([await denies([".env"], { command: "rm *" }), await denies([".env"], { command: "rm .e*" })]).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    [["pages/(shop)/**"], "pages/(shop)/cart.tsx", "pages/shop/cart.tsx"],
    [["pages/[id]/**"], "pages/[id]/page.tsx", "pages/id/page.tsx"],
    [["pages/\\[id\\]/*.tsx"], "pages/[id]/page.tsx", "pages/i/page.tsx"],
    [["out/**", "!out/NOTES.md"], "out/a.js", "out/NOTES.md"],
    [["out/**", "!out/NOTES.md"], "out", "lib/a.js"],
    [["{api,web}/*.{sql,prisma}"], "web/a.prisma", "lib/web/a.sql"],
    [["v{1..3}/**"], "v2/a", "v4/a"],
    [["lib/*.@(js|ts)"], "lib/a.ts", "lib/a.md"],
    [["lib/!(index).ts"], "lib/a.ts", "lib/index.ts"],
    [["lib\\old\\**"], "lib/old/a.ts", "lib/new.ts"],
    [["“lib/old/**”"], "lib\\old\\a.ts", "lib/new.ts"],
    [["#drafts"], "#drafts/a", "drafts/a"],
    [["cafe\u0301/"], "caf\u00e9/a", "cafe/a"],
  ])("on %j covers %s and not %s", async (globs, covered, free) => {
    const covers = (path: string) => pathMatcher(globs, root).matches(pathInRoot(root, path) ?? "", true);
    expect([covers(covered), covers(free)]).toEqual([true, false]);
  });

  it.each(["c:\\Shop\\lib\\old\\a.ts", "C:/shop/lib/old/a.ts", "/c/shop/lib/old/a.ts", "lib\\old\\a.ts"])(
    "knows %s under a root with a drive letter",
    async (path) => {
      expect(await denies(["C:\\shop\\lib\\old"], { paths: [path] }, "C:\\shop")).toBe(true);
      expect(await denies(["lib/old"], { command: `Remove-Item ${path}` }, "C:\\shop")).toBe(true);
      expect(await denies(["lib/old"], { paths: ["D:\\shop\\lib\\old\\a.ts"] }, "C:\\shop")).toBe(false);
    },
  );

  it.each([
    [["a/**", "!a/b.md"]],
    [["a/", "!a/b.md"]],
    [["a/*", "!a/c/"]],
    [["*.md", "!/b.md"]],
    [["*", "!*/", "!*.md"]],
    [["**/c/*.ts", "/b.*"]],
    [["a/**/d.?s", "[a-b].md"]],
    [["!b.md"]],
  ])("reads %j as git does", async (globs) => {
    const files = ["b.md", "e.ts", "a/b.md", "a/e.ts", "a/c/d.ts", "a/c/b.md", "x/a/b.md", "x/c/d.ts"];
    const repository = mkdtempSync(join(root, "git-"));
    writeFileSync(join(repository, ".gitignore"), globs.join("\n"));
    execFileSync("git", ["init", "-q"], { cwd: repository });
    for (const file of files) {
      mkdirSync(dirname(join(repository, file)), { recursive: true });
      writeFileSync(join(repository, file), "");
    }
    const ignored = execFileSync("git", ["ls-files", "-oi", "--exclude-from=.gitignore"], {
      cwd: repository,
      encoding: "utf8",
    });
    for (const file of files) {
      expect([file, await denies(globs, { paths: [file] }, repository)]).toEqual([
        file,
        ignored.split("\n").includes(file),
      ]);
    }
  });
});
