/** Returns the names from Z to A, with commas between them. */
function listFromZ(names: string[]): string {
  const copy = copyOf(names);
  copy.sort();
  copy.reverse();
  return copy.join(", ");
}
