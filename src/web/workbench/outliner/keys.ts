import type { EditName } from "../../../core/plans/edits.ts";
import type { Step } from "../../../core/plans/steps.ts";
import { isComposing } from "../editor/textarea.ts";
import type { Direction } from "./outline.ts";

// Tab is not among these: it always moves on through the page.
export const KEY_HELP = [
  ["Enter", "Add the next step"],
  ["Space, at the start of a step", "Make it part of the step above (or Ctrl + ])"],
  ["Backspace, at the start", "Move it back out (or Ctrl + [), or delete an empty step"],
  ["↑ and ↓", "Go to another step"],
  ["Alt + ↑ and Alt + ↓", "Move the step (or drag its number)"],
  ["Ctrl + Z and Ctrl + Y", "Undo and redo"],
  ["Tab", "Go to the step's buttons, and on through the page"],
] as const;

export type Command = EditName | "previous" | "next";

export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

function isOneLine(field: HTMLTextAreaElement): boolean {
  return field.clientHeight < 2 * Number.parseFloat(getComputedStyle(field).lineHeight);
}

/** What a key in a step's text asks for. `isBare` says that the step holds nothing but its words. */
export function commandOf(
  event: KeyboardEvent,
  field: HTMLTextAreaElement,
  step: Step,
  isBare: boolean,
): Command | undefined {
  if (isComposing(event)) return undefined;
  if (event.ctrlKey || event.metaKey) return ({ "]": "indent", "[": "outdent" } as const)[event.key];
  if (event.altKey) return ({ ArrowUp: "up", ArrowDown: "down" } as const)[event.key];
  const isEmpty = field.value === "";
  const isAtStart = field.selectionEnd === 0;
  const isAtEnd = field.selectionStart === field.value.length;
  switch (event.key) {
    case "Enter":
      if (isEmpty && step.depth > 0) return "outdent";
      return isAtStart && !isEmpty ? "addBefore" : "addAfter";
    case "Backspace":
      // A held key stops at the start of the step.
      if (!isAtStart || event.repeat) return undefined;
      return isEmpty && isBare ? "remove" : "outdent";
    case "ArrowUp":
      return !event.shiftKey && (isAtStart || isOneLine(field)) ? "previous" : undefined;
    case "ArrowDown":
      return !event.shiftKey && (isAtEnd || isOneLine(field)) ? "next" : undefined;
    default:
      return undefined;
  }
}
