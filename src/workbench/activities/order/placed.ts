import { isText } from "../../../labs/guards.ts";
import { type Guard, listOf, shaped } from "../saved.ts";
import { DEEPEST, type PlacedLine } from "./lines.ts";

const isDepth = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value <= DEEPEST;

/** Whether a saved value is an arrangement of lines. */
export const isPlaced: Guard<PlacedLine[]> = listOf(shaped<PlacedLine>({ text: isText, depth: isDepth }));
