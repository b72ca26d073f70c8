import { computed, signal } from "@preact/signals";
import type { Slip } from "../../../../core/protocol/shapes.ts";

/** By class. The server shows a slip once, and it is a secret, so it is held for as long as the page and no longer. */
export const slips = signal<Record<string, { list: Slip[]; isKept: boolean }>>({});

export const hasUnkeptSlips = computed(() => Object.values(slips.value).some(({ isKept }) => !isKept));

export function addSlips(classId: string, added: Slip[]): void {
  if (added.length === 0) return;
  const held = slips.peek()[classId];
  const names = new Set(added.map(({ name }) => name));
  const earlier = held && !held.isKept ? held.list.filter(({ name }) => !names.has(name)) : [];
  slips.value = { ...slips.peek(), [classId]: { list: [...earlier, ...added], isKept: false } };
}

/** They were printed or downloaded. */
export function keepSlips(classId: string): void {
  slips.value = { ...slips.peek(), [classId]: { list: slips.peek()[classId]?.list ?? [], isKept: true } };
}

export function dropSlips(classId: string): void {
  const { [classId]: _, ...others } = slips.peek();
  slips.value = others;
}
