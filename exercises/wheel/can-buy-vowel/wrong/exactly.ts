// expect: canBuyVowel(900) should return true
// cause: Only the exact price is accepted. More than the price is enough too.
// when: _ === 200
function canBuyVowel(money: number): boolean {
  return money === 200;
}
