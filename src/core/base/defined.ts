/** For a value that the types allow to be missing, and the logic does not. A default would hide the bug. */
export function defined<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Stepwise expected ${what}, and found none.`);
  return value;
}
