// expect: canBuyVowel(199) should return false
// cause: The edge has moved too far: a dollar under the price is not enough.
// when: _ >= 199
function canBuyVowel(money: number): boolean {
  return money >= 199;
}
