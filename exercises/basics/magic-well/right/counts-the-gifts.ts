const FIRST_GOAL = 10;
let held = 0;
let gifts = 0;

function dropCoins(coins: number): number {
  let back = 0;
  held = held + coins;
  if (held >= FIRST_GOAL + gifts * 5) {
    back = held;
    gifts++;
  }
  held -= back;
  return back;
}

function main(): void {
  console.log("Reach the goal, and you get back all your coins.");
  let coins = Number(prompt("Coins to drop (0 to stop):"));
  while (coins > 0) {
    console.log("Splash! You get back", dropCoins(coins));
    console.log(`The well holds ${held} coins.`);
    coins = Number(prompt("Coins to drop (0 to stop):"));
  }
  console.log("Goodbye!");
}

main();
