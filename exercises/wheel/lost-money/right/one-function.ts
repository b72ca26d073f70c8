function totalAfter(money: number, prize: number): number {
  if (prize > 0) {
    return money + prize;
  }
  console.log("Oh no, you are BANKRUPT");
  return 0;
}

let money = 0;
let left = 4;
while (left > 0) {
  money = totalAfter(money, Number(prompt("What did you win?")));
  console.log("The total is", money);
  left--;
}
