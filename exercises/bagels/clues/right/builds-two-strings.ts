function getClues(guess: string, secretNum: string): string {
  let front = "";
  let back = "";
  let i = 0;
  for (const digit of guess) {
    if (digit === secretNum.charAt(i++)) front += " Fermi";
    else if (secretNum.includes(digit)) back += " Pico";
  }
  if (guess === secretNum) return "You got it!";
  return front + back === "" ? "Bagels" : (front + back).slice(1);
}
