import { computed, signal } from "@preact/signals";
import type { Slip } from "../../../../core/protocol/shapes.ts";

/** By class id. The server gives a slip only once, and it is a secret, so it stays in memory and is never stored. */
export const slips = signal<Record<string, { list: Slip[]; isKept: boolean }>>({});

export const hasUnkeptSlips = computed(() => Object.values(slips.value).some(({ isKept }) => !isKept));

export function addSlips(classId: string, added: Slip[]): void {
  if (added.length === 0) return;
  const held = slips.peek()[classId];
  const names = new Set(added.map(({ name }) => name));
  const earlier = held && !held.isKept ? held.list.filter(({ name }) => !names.has(name)) : [];
  slips.value = { ...slips.peek(), [classId]: { list: [...earlier, ...added], isKept: false } };
}

/** Notes that these slips were printed or downloaded, so leaving the page loses nothing. */
export function keepSlips(classId: string, list: Slip[]): void {
  slips.value = { ...slips.peek(), [classId]: { list, isKept: true } };
}

export function dropSlips(classId: string): void {
  const { [classId]: _, ...others } = slips.peek();
  slips.value = others;
}
