export type { NamedColumns } from "./columns.ts";
export { type FilledGradebook, type FillOptions, fillGradebook } from "./fill.ts";
export type { ToConfirm } from "./matchLists.ts";
export { type Gradebook, readGradebook } from "./read.ts";
export { withRoster } from "./roster.ts";
