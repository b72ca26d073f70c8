// expect: canBuyVowel(200) should return true
// cause: Exactly the price is enough too, and > leaves it out. Use >= to let it in.
// when: _ > 200
function canBuyVowel(money: number): boolean {
  return money > 200;
}
