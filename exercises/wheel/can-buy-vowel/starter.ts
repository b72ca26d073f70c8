const VOWEL_PRICE = 200;

/** Says whether the player can afford a vowel. */
function canBuyVowel(money: number): boolean {
  return money > VOWEL_PRICE;
}

/** Tests canBuyVowel. */
function main(): void {
  console.log("900 should be true:", canBuyVowel(900));
  console.log("0 should be false:", canBuyVowel(0));
  // Add your own tests here.
}

main();
