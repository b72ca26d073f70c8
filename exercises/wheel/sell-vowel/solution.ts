const VOWEL_PRICE = 200;

/** Sells the player a vowel, or says why not. Gives the new total. */
function sellVowel(total: number, usedLetters: boolean[]): number {
  if (!hasVowelsLeft(usedLetters)) {
    console.log("There are no vowels left.");
    return total;
  }
  if (!canBuyVowel(total)) {
    console.log("That is not enough money.");
    return total;
  }
  getAVowel(usedLetters);
  return total - VOWEL_PRICE;
}
