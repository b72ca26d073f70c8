const PRIZE_COUNT = 4;

/** Adds a prize to the total. */
function addPrize(total: number, prize: number): void {
  total += prize;
}

/** Takes away all of the player's money. */
function goBankrupt(total: number): void {
  console.log("Bankrupt!");
  total = 0;
}

/** Keeps a total of four prizes. */
function main(): void {
  let total = 0;
  for (let n = 1; n <= PRIZE_COUNT; n++) {
    const prize = Number(prompt("Prize?"));
    if (prize === 0) {
      goBankrupt(total);
    } else {
      addPrize(total, prize);
    }
    console.log(`Your total is $${total}.`);
  }
}

main();
