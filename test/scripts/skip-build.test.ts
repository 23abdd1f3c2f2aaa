import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, temporaryFolder } from "../support/project.ts";

const [, IGNORE] = /^ignore = '(.*)'$/m.exec(readFileSync(join(ROOT, "netlify.toml"), "utf8"));

test("Netlify skips a build only if nothing but docs has changed since the last one", ({ skip }) => {
  skip(process.platform === "win32", "the rule is a Bash command");
  const { path: cwd, remove } = temporaryFolder();
  onTestFinished(remove);
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) =>
    String(execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd })).trim();
  const commit = (file) => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), file);
    git("add", ".");
    git("commit", "--message", file);
    return git("rev-parse", "HEAD");
  };
  const isSkipped = (CACHED_COMMIT_REF, COMMIT_REF) =>
    spawnSync("bash", ["-c", IGNORE], { cwd, env: { PATH: process.env.PATH, CACHED_COMMIT_REF, COMMIT_REF } })
      .status === 0;

  git("init", "--quiet");
  const [first, code, picture, readme] = ["package.json", "core/a.ts", "docs/a.png", "README.ko.md"].map(
    commit,
  );
  expect([isSkipped(code, picture), isSkipped(code, readme)]).toEqual([true, true]);
  expect([first, readme, "", "0".repeat(40)].map((lastBuilt) => isSkipped(lastBuilt, readme))).toEqual([
    false,
    false,
    false,
    false,
  ]);
});
