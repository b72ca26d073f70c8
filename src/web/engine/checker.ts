/** One chunk, since these share nearly all of their code and a second would cost the first Check a round trip. */
export { codeToRead, createChecker } from "../../core/exercises/check.ts";
export { runCase } from "../../core/exercises/inline/runCase.ts";
export { progressOf } from "../../core/plans/design/progress.ts";
