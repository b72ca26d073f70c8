function listClues(guess: string, secretNum: string): string[] {
  const clues: string[] = [];
  let index = 0;
  for (const digit of guess) {
    if (secretNum.includes(digit)) {
      if (secretNum[index] !== digit) clues.push("Pico");
      else clues.push("Fermi");
    }
    index++;
  }
  return clues;
}
