function canBuyVowel(money: number): boolean {
  if (money < 200) {
    return false;
  } else {
    return true;
  }
}
