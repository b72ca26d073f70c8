import type { Live } from "../../../../core/protocol/shapes.ts";

export type LiveStudent = Live["students"][number];

export interface Filter {
  label: string;
  fits(student: LiveStudent): boolean;
}

export const EVERYONE: Filter = { label: "Everyone", fits: () => true };

export const FILTERS: Filter[] = [
  EVERYONE,
  { label: "Stuck", fits: ({ cells }) => Object.values(cells).some(({ state }) => state === "stuck") },
  { label: "Not started", fits: ({ cells, handedInAt }) => !handedInAt && Object.keys(cells).length === 0 },
  { label: "Not handed in", fits: ({ handedInAt }) => !handedInAt },
];

/** The rows that are shown stay where they are, and newcomers go below. Those who have left the class go. */
export function steadyOrder(
  shown: readonly string[],
  wanted: readonly string[],
  present: ReadonlyMap<string, unknown>,
): string[] {
  return [...new Set([...shown, ...wanted])].filter((id) => present.has(id));
}
