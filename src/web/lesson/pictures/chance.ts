import { defined } from "../../../core/base/defined.ts";

export function anyOf<T>(items: readonly T[]): T {
  return defined(items[Math.floor(Math.random() * items.length)], "something to choose from");
}
