/** Type guards, and ways to combine them. They stand in for zod wherever a lesson must load the check. */

export type Guard<T> = (value: unknown) => value is T;
/** The type that a guard checks for. */
export type Guarded<G> = G extends Guard<infer T> ? T : never;

export const isText: Guard<string> = (value) => typeof value === "string";
export const isNumber: Guard<number> = (value) => typeof value === "number";
export const isBoolean: Guard<boolean> = (value) => typeof value === "boolean";
export const isList: Guard<unknown[]> = Array.isArray;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function oneOf<const T>(...choices: T[]): Guard<T> {
  return (value): value is T => choices.includes(value as T);
}

export function optional<T>(fits: Guard<T>): Guard<T | undefined> {
  return (value) => value === undefined || fits(value);
}

export function listOf<T>(fits: Guard<T>): Guard<T[]> {
  return (value): value is T[] => isList(value) && value.every(fits);
}

/** An object with these fields, and perhaps others. */
export function shaped<T>(fields: { [Key in keyof T]-?: Guard<T[Key]> }): Guard<T> {
  const guards = Object.entries<Guard<unknown>>(fields);
  return (value): value is T => isRecord(value) && guards.every(([key, fits]) => fits(value[key]));
}
