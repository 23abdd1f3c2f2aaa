import type { ExplanationOf, ProblemName } from "@dice-and-lines/core";
import { dicePicture } from "./dice-stacking.ts";
import { linesPicture } from "./line-drawing.ts";
import type { Picture } from "./picture.ts";

export const pictures: { [Name in ProblemName]: Picture<ExplanationOf<Name>> } = {
  "dice-stacking": dicePicture,
  "line-drawing": linesPicture,
};
