import { z } from "zod";
import { helpersOf } from "../../core/lessons/references.ts";
import type { Prediction } from "../../web/lesson/activities/Predict.tsx";
import { allPacks } from "../lib/packs.ts";
import { certainOutput, onlyFence, readAttributes, type Written } from "./authoring.ts";

export async function preparePredict(written: Written): Promise<Prediction> {
  const { location, fences } = readAttributes(written, { fences: z.string().optional() });
  const fence = onlyFence(fences, location);
  const output = await certainOutput({ ...fence, answers: [] });
  return { source: fence.source, helpers: helpersOf(fence, await allPacks()), output };
}
