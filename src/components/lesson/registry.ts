import PlanGame from "../PlanGame.astro";
import PlanTree from "../PlanTree.astro";
import Exercise from "./Exercise.astro";
import Note from "./Note.astro";
import Play from "./Play.astro";
import Sample from "./Sample.astro";

/** What a lesson may use without an import. docs/lessons.md describes each. */
export const lessonComponents = { Exercise, Note, PlanGame, PlanTree, Play, Sample };
