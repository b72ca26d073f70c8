import { parse, YAMLParseError } from "yaml";
import { z } from "zod";

/** A mistake in an exercise's folder. Its message starts with the file and, where known, the line. */
export class AuthorError extends Error {
  constructor(file: string, message: string, line?: number) {
    super(`${file}${line === undefined ? "" : `:${line}`}: ${message}`);
  }
}

const frontMatter = z.strictObject({
  title: z.string().min(1).describe("The exercise's heading"),
  function: z
    .string()
    .regex(/^[A-Za-z_$][\w$]*$/, "must be a function's name alone")
    .optional()
    .describe("The function to write; left out when the exercise is a whole program"),
  uses: z.array(z.string()).default([]).describe("Exercises whose functions are in scope"),
  sealed: z.boolean().default(false).describe("Whether the solution is kept from students"),
  hints: z.array(z.string()).default([]).describe("Markdown, from the gentlest to the plainest"),
});

export type Task = z.infer<typeof frontMatter> & { body: string };

/** Reads a `task.md`: YAML front matter, then the task in Markdown. */
export function readTask(file: string, text: string): Task {
  const [, yaml, body = ""] = /^\s*---\n([\s\S]*?)\n---(?:\n|$)([\s\S]*)$/.exec(text) ?? [];
  if (yaml === undefined)
    throw new AuthorError(file, "It must start with front matter between two --- lines.", 1);
  try {
    const result = frontMatter.safeParse(parse(yaml));
    if (result.success) return { ...result.data, body: body.trim() };
    const problems = result.error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new AuthorError(file, problems.join("; "));
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    const cause = error.message.replace(/ at line \d+[\s\S]*/, "");
    throw new AuthorError(file, cause, (error.linePos?.[0].line ?? 0) + 1);
  }
}
