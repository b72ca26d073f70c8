const VOWEL_PRICE = 200;

/** Says whether the player can afford a vowel. */
function canBuyVowel(money: number): boolean {
  return money >= VOWEL_PRICE;
}
