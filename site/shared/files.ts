import { byId, onClick } from "./dom.ts";

/** Takes a file that is chosen with the page's button, or dropped anywhere on the page. */
export function onFileGiven(open: (file: File) => void): void {
  const chooser = byId<HTMLInputElement>("file");
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) open(chooser.files[0]);
    // Or choosing the same file again, after editing it, would not be a change.
    chooser.value = "";
  });
  for (const type of ["dragover", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
    });
  }
}
