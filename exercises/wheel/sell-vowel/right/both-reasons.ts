function sellVowel(money: number, used: boolean[]): number {
  if (canBuyVowel(money) && hasVowelsLeft(used)) {
    console.log("A vowel costs $200.");
    getAVowel(used);
    return money - 200;
  }
  if (!canBuyVowel(money)) {
    console.log("NOT ENOUGH MONEY");
  }
  if (!hasVowelsLeft(used)) {
    console.log("NO VOWELS LEFT");
  }
  return money;
}
