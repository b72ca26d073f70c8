// expect: canBuyVowel(900) should return true
// cause: The comparison points the wrong way.
// when: _ <= 200
function canBuyVowel(money: number): boolean {
  return money <= 200;
}
