// expect: canBuyVowel(900) should return true
// cause: The answer is printed. The caller only gets what you return.
function canBuyVowel(money: number): boolean {
  console.log(money >= 200);
}
