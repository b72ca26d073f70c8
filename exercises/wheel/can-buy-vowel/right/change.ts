function canBuyVowel(money: number): boolean {
  return money - 200 >= 0;
}
