export const EXIT = { success: 0, notPassed: 1, fault: 2 } as const;

/** The command was called wrongly. The message says how, and is all that is printed. */
export class UsageError extends Error {}
