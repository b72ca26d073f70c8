import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { GUIDE, RULE_IDS, type RuleId } from "../core/feedback/style/guide.ts";
import { ROOT } from "./paths.ts";

const entry = z.strictObject({
  detail: z.string().describe("Markdown: what the rule asks, and what it lets pass"),
  bad: z.string().optional(),
  good: z.string().optional(),
});

export type GuideSection = z.infer<typeof entry> & { rule: RuleId; title: string; reason: string };

/** A section for every rule, in the guide's order. */
export async function loadStyleGuide(): Promise<GuideSection[]> {
  const text = await readFile(join(ROOT, "content/style.yaml"), "utf8");
  const entries = z.record(z.enum(RULE_IDS), entry).parse(parse(text));
  return RULE_IDS.map((rule) => ({ rule, ...GUIDE[rule], ...entries[rule] }));
}
