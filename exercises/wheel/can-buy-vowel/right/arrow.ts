const canBuyVowel = (money: number): boolean => money > 199;
console.log(canBuyVowel(200));
