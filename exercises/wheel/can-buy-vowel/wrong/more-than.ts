// expect: canBuyVowel(200) should return true
// cause: Exactly the price is enough too. > leaves it out, and >= lets it in.
// when: _ > 200
function canBuyVowel(money: number): boolean {
  return money > 200;
}
