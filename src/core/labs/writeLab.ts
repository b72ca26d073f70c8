/** A lab as it is handed on. Only `writeTeacherLab` keeps solutions and private cases. */
import { Document, isPair, isSeq, Scalar, type ScalarTag, visit } from "yaml";
import { writeLiteral } from "../checks/cases/literal.ts";
import { studentLab } from "../exercises/inline/exercise.ts";
import { CODE_KEYS } from "../exercises/inline/schema.ts";
import { LAB_VERSION, type Lab } from "./lab.ts";

const TEACHERS_WARNING =
  "# The teacher's copy, with solutions and private cases. Do not give it to students.";
/** Text that a block or a bare scalar would not give back as it was. */
const NEEDS_ESCAPES = /^\s|[^\S \n]|[^\P{Cc}\n]| \n|\s\s$/u;

/** Written into the file just as it is. */
class Verbatim {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

const verbatimTag: ScalarTag = {
  tag: "!verbatim",
  default: true,
  identify: (value) => value instanceof Verbatim,
  resolve: (text) => text,
  stringify: ({ value }) => (value as Verbatim).text,
};

/** `new Map(…)` is not YAML, so code that may hold one goes in a block. */
function codeNode(code: string): Scalar | Verbatim {
  return /new (Map|Set)\(/.test(code)
    ? Object.assign(new Scalar(code), { type: Scalar.BLOCK_LITERAL })
    : new Verbatim(code);
}

function dataOf(lab: Lab): object {
  const { id, title, instructions, lessons, exercises, style, types, due, late, hints, own } = lab;
  return {
    version: LAB_VERSION,
    id,
    title,
    instructions: instructions || undefined,
    lessons: lessons.length > 0 ? lessons : undefined,
    exercises: exercises.map(({ id, points }) => ({ id, points })),
    style: style || undefined,
    types: types || undefined,
    due,
    late,
    hints: hints ? undefined : false,
    own: own?.length ? own : undefined,
  };
}

function yamlOf(data: object): string {
  const replacer = (key: unknown, value: unknown): unknown => {
    if (typeof value !== "string") return value;
    if (CODE_KEYS.includes(String(key))) return codeNode(value);
    return NEEDS_ESCAPES.test(value) ? new Verbatim(writeLiteral(value)) : value;
  };
  const document = new Document(data, replacer, { customTags: [verbatimTag], aliasDuplicateObjects: false });
  const exercises = document.get("exercises");
  visit(document, {
    Map(_, map, parents) {
      map.flow = isSeq(exercises) && parents.at(-1) === exercises;
    },
    Seq(_, list, parents) {
      const pair = parents.at(-1);
      list.flow = isPair(pair) && String(pair.key) === "says";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** What students are given of a lab, without the keys that have their default value. */
export function labData(lab: Lab): object {
  return dataOf(studentLab(lab));
}

/** The students' file. */
export function writeLab(lab: Lab): string {
  return yamlOf(labData(lab));
}

/** The file to edit again and to grade with. */
export function writeTeacherLab(lab: Lab): string {
  return `${TEACHERS_WARNING}\n${yamlOf(dataOf(lab))}`;
}
