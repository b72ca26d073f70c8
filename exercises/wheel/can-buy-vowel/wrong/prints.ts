// expect: canBuyVowel(900) should return true
function canBuyVowel(money: number): boolean {
  console.log(money >= 200);
}
