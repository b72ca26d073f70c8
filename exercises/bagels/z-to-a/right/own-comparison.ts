function listFromZ(people: string[]): string {
  return people.toSorted((a, b) => b.localeCompare(a)).join(", ");
}
