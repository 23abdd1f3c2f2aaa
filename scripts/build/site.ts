import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openApiDocument } from "@dice-and-lines/core/http";
import { description, name, version } from "../../package.json";
import { labels as formLabels } from "../../site/form/wording.ts";
import { labels as judgeLabels } from "../../site/judge/wording.ts";
import { bundle, readSource, writeLicences } from "./bundle.ts";
import { headersFile } from "./headers.ts";
import { COMMAND } from "./package.ts";
import { assetPath, bundlePage, fillPage } from "./page.ts";
import { buildSandbox } from "./sandbox.ts";

/** Of what the site serves as it came, without bundling. */
const COPIED_LICENCES = ["scripts/build/pyodide-licence.txt", "scripts/build/compiler-licence.txt"];

export async function buildSite(outdir: string): Promise<void> {
  const write = (file: string, content: string): void => writeFileSync(join(outdir, file), content);
  const form = bundlePage("form", outdir);
  const judge = bundlePage("judge", outdir);
  const { workers, runtimes } = await buildSandbox(outdir);
  const command = bundle({ ...COMMAND, outfile: join(outdir, "dice-and-lines.mjs") });
  write("index.html", fillPage("form", formLabels, form, { core: assetPath(form, "core") }));
  write("judge.html", fillPage("judge", judgeLabels, judge, { runtimes: JSON.stringify(runtimes) }));
  write("_headers", headersFile());
  write("openapi.json", JSON.stringify(openApiDocument({ title: name, version, description })));
  writeLicences(outdir, [form, judge, workers, command], ...COPIED_LICENCES.map(readSource));
}
