const PRICES = [0, 0, 0, 30, 40, 50, 60];

function trip(total: number): number {
  if (prompt("yes to fish") !== "yes") return total;
  const weight = 7 - rollDie(6);
  console.log(`fish of ${weight}`);
  return trip(total + PRICES[weight]);
}

console.log(`total is ${trip(0)}`);
