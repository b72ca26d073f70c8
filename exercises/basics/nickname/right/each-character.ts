function getNickname(name: string, size: number): string {
  let short = "";
  for (const letter of name) {
    if (short.length < size) {
      short += letter;
    }
  }
  return short;
}
