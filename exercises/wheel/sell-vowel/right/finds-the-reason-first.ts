function reasonToRefuse(total: number, usedLetters: boolean[]): string {
  if (!hasVowelsLeft(usedLetters)) {
    return "no vowels left";
  }
  if (!canBuyVowel(total)) {
    return "not enough money";
  }
  return "";
}

function sellVowel(total: number, usedLetters: boolean[]): number {
  const reason = reasonToRefuse(total, usedLetters);
  if (reason !== "") {
    console.log(`No sale: ${reason}.`);
    return total;
  }
  getAVowel(usedLetters);
  return total - 200;
}

console.log("Want 100:", sellVowel(100, makeUsedLetters()));
