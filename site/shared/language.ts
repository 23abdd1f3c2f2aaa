import type { Lang } from "@dice-and-lines/core";
import { isLang } from "@dice-and-lines/core/text";
import { byId } from "./dom.ts";
import type { Labels } from "./labels.ts";
import { lastingStorage } from "./storage.ts";

const STORAGE_KEY = "lang";
let lang: Lang = "en";

export function currentLang(): Lang {
  return lang;
}

/** Starts in the language last chosen, or else in the browser's. `onChange` rewords what has no label. */
export function setUpLang(labels: Labels, onChange: () => void): void {
  lang = chosenLang() ?? browserLang() ?? "en";
  translate(labels);

  const menu = byId<HTMLSelectElement>("lang");
  menu.addEventListener("change", () => {
    if (isLang(menu.value)) lang = menu.value;
    lastingStorage.set(STORAGE_KEY, lang);
    translate(labels);
    onChange();
  });
  // Back can bring the page out of the browser's memory, after the language was changed on another.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    lang = chosenLang() ?? lang;
    translate(labels);
    onChange();
  });
}

function chosenLang(): Lang | undefined {
  const stored = lastingStorage.get(STORAGE_KEY);
  return isLang(stored) ? stored : undefined;
}

function browserLang(): Lang | undefined {
  const withoutRegions = navigator.languages.map((tag) => tag.split("-")[0]);
  return withoutRegions.find(isLang);
}

function translate(labels: Labels): void {
  document.documentElement.lang = lang;
  byId<HTMLSelectElement>("lang").value = lang;
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.textContent = labels[String(element.dataset.label)][lang];
  }
}
