function unusedLetters(flags: boolean[]): string {
  const letters: string[] = [];
  let index = 0;
  for (const flag of flags) {
    if (!flag) {
      letters.push("abcdefghijklmnopqrstuvwxyz"[index]);
    }
    index++;
  }
  return letters.join("").toUpperCase();
}
