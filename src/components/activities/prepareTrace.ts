import { z } from "zod";
import { messageOf } from "../../core/base/messageOf.ts";
import type { TraceTable } from "../../core/lessons/activities/trace/cells.ts";
import { traceTable } from "../../core/lessons/activities/trace/table.ts";
import { helpersOf } from "../../core/lessons/references.ts";
import { allPacks } from "../lib/packs.ts";
import { buildEngine, onlyFence, readAttributes, type Written } from "./authoring.ts";

const words = z.string().transform((text) => text.match(/[^\s,]+/g) ?? []);
const ATTRIBUTES = { fences: z.string().optional(), watch: words, lines: words };

export async function prepareTrace(
  written: Written,
): Promise<{ source: string; answers: string[]; table: TraceTable }> {
  const { location, fences, watch, lines } = readAttributes(written, ATTRIBUTES);
  const fence = onlyFence(fences, location);
  const { source, answers } = fence;
  const helpers = helpersOf(fence, await allPacks());
  if ([source, ...helpers.map(({ program }) => program.code)].some((code) => code.includes("Math.random")))
    throw new Error(`${location}: its values depend on chance.`);
  try {
    const table = await traceTable(buildEngine, {
      source,
      answers,
      helpers,
      watch,
      lines: lines.map(Number),
    });
    return { source, answers, table };
  } catch (cause) {
    throw new Error(`${location}: ${messageOf(cause)}`, { cause });
  }
}
