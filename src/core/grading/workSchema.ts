/** What results store of one exercise's file: its source, and its evaluation. */
import { z } from "zod";
import type { Work } from "./results.ts";

const text = z.string();
const atLine = z.object({ line: z.number(), message: text });

const problemKind = z.enum([
  "syntax",
  "size",
  "missing",
  "error",
  "endless",
  "memory",
  "depth",
  "output",
  "turns",
]);

const piece = z.object({ text, isMarked: z.literal(true).optional() });
const excerpt = z.union([
  z.object({ pieces: z.array(piece) }),
  z.object({ caption: text, top: z.number(), left: z.number(), rows: z.array(z.array(piece)) }),
]);

const test = z.object({
  name: text,
  passed: z.boolean(),
  weight: z.number(),
  message: text,
  tried: text.optional(),
  expected: text.optional(),
  actual: text.optional(),
  excerpts: z.object({ expected: excerpt, actual: excerpt }).optional(),
  line: z.number().optional(),
  byLuck: z.literal(true).optional(),
  share: z.number().min(0).max(1).optional(),
  private: z.literal(true).optional(),
  cause: text.optional(),
  problem: z.object({ kind: problemKind, message: text }).optional(),
  dialogue: z.array(z.object({ kind: z.enum(["print", "prompt", "answer"]), text })).optional(),
});

export const sourceSchema = z.object({ file: text, source: text, packHash: text.optional() });

export const workSchema: z.ZodType<Work> = sourceSchema.extend({
  report: z.object({
    exercise: text,
    verdict: z.enum(["pass", "fail", "fault"]),
    score: z.number().min(0).max(1),
    tests: z.array(test),
    notes: z.array(text),
    fingerprint: text.optional(),
  }),
  typeErrors: z.array(atLine),
  style: z.array(atLine.extend({ rule: text })),
  unread: z.literal(true).optional(),
  skipped: z.enum(["style", "types and style"]).optional(),
});
