import { signal } from "@preact/signals";

/** The id of the lab on this page, unless it was opened as an assignment. A classroom watches it. */
export const unassignedLab = signal<string | undefined>(undefined);
