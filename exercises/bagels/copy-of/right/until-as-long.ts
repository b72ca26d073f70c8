function copyOf(list: string[]): string[] {
  const result: string[] = [];
  while (result.length < list.length) result.push(list[result.length]);
  return result;
}
