function sellVowel(total: number, usedLetters: boolean[]): number {
  if (total < 200) {
    console.log("Not enough money! A vowel costs $200.");
  } else if (hasVowelsLeft(usedLetters)) {
    console.log("You bought", getAVowel(usedLetters));
    total -= 200;
  } else {
    console.log("Sorry, no vowels left.");
  }
  return total;
}
