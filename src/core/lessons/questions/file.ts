/** Reads a lesson's file of questions. */
import { z } from "zod";
import { InputError } from "../../base/inputError.ts";
import { readYaml } from "../../base/yamlFile.ts";
import { slugSchema } from "../frontMatter.ts";
import { GAP, PLACEHOLDER, type Question, variantCount } from "./question.ts";

/** The tests run every combination. */
const MOST_VARIANTS = 36;

const text = z.string().trim().min(1);
const line = z.coerce.number().int().positive();
const common = {
  id: slugSchema,
  values: z.record(z.string(), z.array(z.string()).min(1)),
  code: text,
  why: text,
};
const fileSchema = z.array(
  z.discriminatedUnion("kind", [
    z.strictObject({ ...common, kind: z.literal("predict") }),
    z.strictObject({
      ...common,
      kind: z.literal("trace"),
      watch: z.array(text).min(1),
      lines: z.array(line),
    }),
    z.strictObject({ ...common, kind: z.literal("choose"), options: z.array(text).min(2).max(4) }),
    z.strictObject({ ...common, kind: z.literal("bug"), goal: text, bug: z.strictObject({ line, text }) }),
  ]),
);

export interface WrittenQuestion {
  /** As `file:line`. */
  location: string;
  question: Question;
}

function faultOf(question: Question): string | undefined {
  const { values, ...texts } = question;
  const named = [...JSON.stringify(texts).matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
  const unknown = named.find((name) => !Object.hasOwn(values, name));
  if (unknown) return `{{${unknown}}} is not among its values.`;
  const unused = Object.keys(values).find((name) => !named.includes(name));
  if (unused) return `Nothing uses the value ${unused}.`;
  if (variantCount(question) > MOST_VARIANTS) return `Its values make over ${MOST_VARIANTS} combinations.`;
  if (question.kind === "choose" && question.code.split(GAP).length !== 2)
    return `Its code needs one gap, written ${GAP}.`;
  if (question.kind !== "bug") return undefined;
  const replaced = question.code.split("\n")[question.bug.line - 1];
  if (replaced === undefined) return `Its code has no line ${question.bug.line}.`;
  if (`${replaced}${question.bug.text}`.match(PLACEHOLDER))
    return "The line of a bug cannot hold a {{value}}.";
  return undefined;
}

/** Throws an `InputError` that names the line. */
export function parseQuestions(yaml: string, file: string, course: string): WrittenQuestion[] {
  const { data, cutValues, locationOf } = readYaml(yaml, file);
  const cut = cutValues.find(({ key }) => key === "why" || key === "goal");
  if (cut) throw InputError.at(cut.location, "A # ends this text. Put quotes around it.");
  const parsed = fileSchema.safeParse(data);
  if (!parsed.success) {
    const { path = [], message } = parsed.error.issues[0] ?? {};
    throw InputError.at(locationOf(path), `${path.slice(1).join(".") || "This"}: ${message}`);
  }
  return parsed.data.map((written, index) => {
    const [location, question] = [locationOf([index]), { ...written, id: `${course}/${written.id}` }];
    const fault = faultOf(question);
    if (fault) throw InputError.at(location, fault);
    return { location, question };
  });
}
