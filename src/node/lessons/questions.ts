import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseQuestions, type WrittenQuestion } from "../../core/lessons/questions/file.ts";
import { ROOT } from "../paths.ts";

/** A lesson's questions, if it has any. */
export function readQuestions(course: string, slug: string): WrittenQuestion[] {
  const file = `content/courses/${course}/questions/${slug}.yaml`;
  const path = join(ROOT, file);
  return existsSync(path) ? parseQuestions(readFileSync(path, "utf8"), file, course) : [];
}
