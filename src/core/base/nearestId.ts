import { closest } from "fastest-levenshtein";

/** The exercise that someone who wrote `id` most likely meant. */
export function nearestId(id: string, ids: readonly string[]): string {
  return ids.find((known) => known.endsWith(`/${id}`)) ?? closest(id, ids);
}
