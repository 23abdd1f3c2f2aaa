import { byId, onClick } from "./dom.ts";

/** Takes a file that is chosen with the page's button, or dropped anywhere on the page. */
export function onFileGiven(open: (file: File) => void): void {
  const chooser = byId<HTMLInputElement>("file");
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) open(file);
    // Or choosing the same file again, after editing it, would not be a change.
    chooser.value = "";
  });

  // Left to itself, the browser would show the file in the page's place.
  document.addEventListener("dragover", (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  });
}

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}
