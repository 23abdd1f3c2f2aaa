// Only the OpenAPI document imports this, which keeps zod out of the library.

import * as z from "zod/mini";
import { LISTED } from "../../problem.ts";
import { type DiceExplanation, FACES } from "./solver.ts";

const pips = z.int().check(z.minimum(1), z.maximum(6));

export const explanationSchema: z.ZodMiniType<DiceExplanation> = z.object({
  firstDie: z.array(pips).check(z.length(FACES)),
  totals: z.array(z.int()).check(z.length(FACES)),
  tower: z.array(z.object({ bottom: pips, top: pips, side: pips })).check(z.maxLength(LISTED)),
});
