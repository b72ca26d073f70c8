import { breakLine, closeBlock, shiftLines, type TextEdit } from "./indentation.ts";

export type CodeField = HTMLTextAreaElement | HTMLInputElement;

/** Only execCommand keeps the browser's undo history. Gives whether it worked. */
function insert(text: string): boolean {
  // Chromium lays the field out again for each line of inserted text, but only once for HTML.
  const html = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  if (text.split("\n").length > 3 && document.execCommand("insertHTML", false, html)) return true;
  return document.execCommand("insertText", false, text);
}

/** Edits the field that has the focus. */
export function apply(field: CodeField, { start, end, text, select }: TextEdit): void {
  field.setSelectionRange(start, end);
  if (!insert(text)) {
    field.setRangeText(text, start, end, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (select) field.setSelectionRange(...select);
}

/** As though a key had been pressed. */
export function typeText(field: CodeField, text: string): void {
  const start = field.selectionStart ?? 0;
  const end = field.selectionEnd ?? 0;
  apply(field, (text === "}" && closeBlock(field.value, start, end)) || { start, end, text });
}

/** As one edit, which Undo takes back. That needs the focus, which then returns to where it was. */
export function replaceText(textarea: HTMLTextAreaElement, text: string): void {
  const { activeElement } = document;
  const { value, selectionStart: cursor } = textarea;
  textarea.focus({ preventScroll: true });
  apply(textarea, { start: 0, end: value.length, text, select: [cursor, cursor] });
  if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
}

function editFor(event: KeyboardEvent, textarea: HTMLTextAreaElement): TextEdit | undefined {
  const { value, selectionStart: start, selectionEnd: end } = textarea;
  // Many keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    if (event.key === "]") return shiftLines(value, start, end, "in");
    return event.key === "[" ? shiftLines(value, start, end, "out") : undefined;
  }
  if (event.key === "Enter") return breakLine(value, start, end);
  return event.key === "}" ? closeBlock(value, start, end) : undefined;
}

/** Whether an input method, such as one for Japanese, is using this key. Safari only tells by the code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function indentOnKey(event: KeyboardEvent, textarea: HTMLTextAreaElement): void {
  const edit = isComposing(event) ? undefined : editFor(event, textarea);
  if (!edit) return;
  event.preventDefault();
  apply(textarea, edit);
}

/** The offset of a line and column, which count from 1. */
export function offsetOf(source: string, line: number, column: number): number {
  const above = source.split("\n").slice(0, Math.max(0, line - 1));
  return Math.min(source.length, above.reduce((sum, text) => sum + text.length + 1, 0) + column - 1);
}

/** Puts the cursor before the first word of a line, and brings that line into view. */
export function focusLine(textarea: HTMLTextAreaElement, line: number): void {
  const start = offsetOf(textarea.value, line, 1);
  const cursor = start + textarea.value.slice(start).search(/[^ \t]|$/);
  textarea.focus({ preventScroll: true });
  textarea.setSelectionRange(cursor, cursor);
  revealLine(textarea, line);
}

/** The editor is as tall as its text, so it is the page that scrolls to a line. */
export function revealLine(textarea: HTMLTextAreaElement, line: number): void {
  const numbers = textarea.closest(".editor")?.querySelector(".editor-gutter");
  numbers?.children[line - 1]?.scrollIntoView({ block: "nearest" });
}
