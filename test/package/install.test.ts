// Installs the package as a user would, away from the checkout. Needs git and the npm registry.

import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DICE_SAMPLE } from "../support/inputs.ts";
import { ROOT, run, temporaryFolder } from "../support/project.ts";

const folder = temporaryFolder();
const clone = join(folder.path, "clone");
afterAll(folder.remove);

// npm needs the user's own settings to reach its registry, but not those of the `npm run` above it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)|^NODE_ENV$/.test(name)),
);

async function succeed(cwd, [command, ...args], input) {
  const { status, stdout, stderr } = await run(command, args, { cwd, env, input });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  const files = await succeed(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  await succeed(clone, ["git", "init", "--quiet"]);
  await succeed(clone, ["git", "add", "."]);
  const asTest = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  await succeed(clone, ["git", ...asTest, "commit", "--quiet", "--message=Copy"]);
  await succeed(clone, ["npm", "ci"]);
});

async function packed() {
  await succeed(clone, ["npm", "pack"]);
  return [
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith(".tgz")),
    ),
  ];
}

test.each([
  ["a git URL", () => ["--allow-git=root", `git+${pathToFileURL(clone)}`]],
  ["npm pack", packed],
])("installed from %s, the command runs and the library has types", async (name, source) => {
  const app = join(folder.path, name);
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{"type": "module"}');
  await succeed(app, ["npm", "install", ...(await source())]);

  expect(readdirSync(join(app, "node_modules")).filter((entry) => !entry.startsWith("."))).toEqual([
    "dice-and-lines",
  ]);
  const installed = readdirSync(join(app, "node_modules/dice-and-lines"), { recursive: true });
  expect(installed.filter((path) => !/cli[/\\].*\.js$/.test(path)).sort()).toEqual([
    "LICENSE",
    "README.ko.md",
    "README.md",
    "dist",
    "dist/package",
    "dist/package/cli",
    "dist/package/cli.js",
    "dist/package/index.d.ts",
    "dist/package/index.js",
    "dist/package/third-party-licences.txt",
    "package.json",
  ]);
  expect(await succeed(app, ["node_modules/.bin/dice-and-lines", "solve", "2116"], DICE_SAMPLE)).toBe("29\n");

  writeFileSync(
    join(app, "use.ts"),
    `import { InputError, type Result, solve } from "dice-and-lines";
    const pieces: number = solve("line-drawing", "1 0 9", { explain: true }).explanation.pieceCount;
    const { check } = solve("line-drawing", "1 0 9", { mine: 9 });
    // @ts-expect-error: that is a mistake of the other problem
    check.suspects.some(({ code }) => code === "never-four");
    // @ts-expect-error: no check was asked for
    () => solve("line-drawing", "1 0 9", { explain: true }).check.correct;
    const sizeOf = (result: Result): number | undefined =>
      result.problem === "dice-stacking" ? result.explanation?.tower.length : result.explanation?.pieceCount;
    try {
      // @ts-expect-error: dice have no pieces
      solve("dice-stacking", "0").explanation?.pieceCount;
    } catch (error) {
      // @ts-expect-error: there is no such code
      error instanceof InputError && error.code === "not-a-numbr";
      console.log(pieces, check.correct, error instanceof InputError && error.code);
    }`,
  );
  await succeed(app, [join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts"]);
  expect(await succeed(app, [process.execPath, "use.js"])).toBe("1 true bad-count\n");
});

test("installed globally from a checkout, the command runs anywhere", async () => {
  const prefix = join(folder.path, "global");
  await succeed(clone, ["npm", "install", "--global", "--prefix", prefix, "."]);
  const command = [join(prefix, "bin/dice-and-lines"), "solve", "2116"];
  expect(await succeed(folder.path, command, DICE_SAMPLE)).toBe("29\n");
});
