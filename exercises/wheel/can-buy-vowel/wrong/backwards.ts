// expect: canBuyVowel(900) should return true
// cause: The comparison points the wrong way.
function canBuyVowel(money: number): boolean {
  return money <= 200;
}
