function collect(gold: number, coins: number): number {
  return gold + coins;
}

let gold = 10;
gold = collect(gold, Number(prompt("First chest?")));
gold = collect(gold, Number(prompt("Second chest?")));
console.log("You have", gold, "gold.");
