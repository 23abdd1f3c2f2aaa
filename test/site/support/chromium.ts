import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const executablePath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );
if (!executablePath) {
  throw new Error(
    "No Chromium on PATH. Install it (Debian: apt-get install chromium), or set CHROMIUM to its path.",
  );
}

/** Playwright turns the back/forward cache off, and people have it on. */
export const launchChromium = ({ backForwardCache = false } = {}) =>
  chromium.launch({
    executablePath,
    ignoreDefaultArgs: backForwardCache ? ["--disable-back-forward-cache"] : [],
  });
