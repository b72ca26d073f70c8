import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { AuthorError } from "../base/authorError.ts";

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

type Path = readonly PropertyKey[];

export type Task = z.infer<typeof frontMatter> & {
  body: string;
  /** The line of the file on which a key or an item of the front matter stands. */
  lineOf(path: Path): number;
};

const TYPE_ADVICE: Partial<Record<string, string>> = {
  string: "This must be text. Put it in quotes.",
  boolean: "This must be true or false.",
  array: "This must be a list. Put it in square brackets.",
};

function explain(issue: z.core.$ZodIssue): { path: Path; cause: string } {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    const keys = Object.keys(frontMatter.shape).join(", ");
    return {
      path: issue.keys.slice(0, 1),
      cause: `There is no key "${issue.keys[0]}". The keys are ${keys}.`,
    };
  }
  const key = String(path[0] ?? "front matter");
  if (issue.input === undefined) return { path, cause: `"${key}" is missing.` };
  const advice = issue.code === "invalid_type" ? TYPE_ADVICE[issue.expected] : undefined;
  return { path, cause: `${key}: ${advice ?? issue.message}` };
}

/** Reads a `task.md`: YAML front matter, then the task in Markdown. */
export function readTask(file: string, text: string): Task {
  const [, opening = "", yaml, body = ""] =
    /^(\s*--- *\n)([\s\S]*?)\n--- *(?:\n|$)([\s\S]*)$/.exec(text) ?? [];
  if (yaml === undefined)
    throw new AuthorError(file, "It must start with front matter between two --- lines.", 1);
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line + opening.split("\n").length - 1;

  function lineOf(path: Path): number {
    const pairs = isMap(document.contents) ? document.contents.items : [];
    const key = pairs.find((pair) => isScalar(pair.key) && pair.key.value === path[0])?.key;
    const node = path.length > 1 ? document.getIn(path, true) : key;
    return lineAt(isNode(node) ? node.range?.[0] : 0);
  }

  const [error] = document.errors;
  if (error) {
    const advice = "Text that holds a colon, or starts with a mark such as `, needs quotes.";
    throw new AuthorError(file, `${error.message}. ${advice}`, lineAt(error.pos[0]));
  }
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        throw new AuthorError(file, "Text that starts with * needs quotes.", lineAt(alias.range?.[0]));
    },
  });
  const result = frontMatter.safeParse(document.toJS() ?? {}, { reportInput: true });
  if (result.success) return { ...result.data, body: body.trim(), lineOf };
  // A misspelt key is often why another is missing.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const { path, cause } = issue ? explain(issue) : { path: [], cause: result.error.message };
  throw new AuthorError(file, cause, lineOf(path));
}
