export const MOST_LINES = 30;
export const MOST_LEVELS = 4;

/** The rules, by ids that never change. A reason ends each finding, and opens the rule's part of the style guide. */
export const GUIDE = {
  "unclear-name": {
    title: "Choose names that explain",
    reason: "A good name saves the reader from guessing.",
  },
  "magic-number": {
    title: "Name your numbers",
    reason: "A named number explains itself, and changes in one place.",
  },
  "missing-comment": {
    title: "Say what each function does",
    reason: "With a comment, a reader can use a function without reading all of it.",
  },
  indentation: { title: "Indent evenly", reason: "Indentation shows which lines belong inside which." },
  "repeated-code": { title: "Write it once", reason: "A bug in copied code has to be fixed in every copy." },
  "long-function": {
    title: "Keep functions short",
    reason: "A short function is easier to read and to test.",
  },
  "deep-nesting": {
    title: "Keep nesting shallow",
    reason: "Each level is one more thing for the reader to remember.",
  },
  "no-var": { title: "Use const and let", reason: "A `var` leaks out of its braces, which hides mistakes." },
  "loose-equality": {
    title: "Compare with ===",
    reason: 'The shorter signs convert values first, so `"" == 0` is true.',
  },
  "unused-code": {
    title: "Delete what you do not use",
    reason: "A reader will waste time looking for its purpose.",
  },
  "unreachable-code": {
    title: "Leave no line that cannot run",
    reason: "A line that cannot run looks as if it does something.",
  },
  "commented-code": {
    title: "Delete old code",
    reason: "A reader cannot tell whether it still matters.",
  },
  "test-calls": { title: "Take test calls out", reason: "The player should see only the finished program." },
} as const;

export type RuleId = keyof typeof GUIDE;

export const RULE_IDS = Object.keys(GUIDE) as RuleId[];
