/** The most levels of indentation. Every page loads this to check saved work, so it is apart from `lines.ts`. */
export const DEEPEST = 6;
