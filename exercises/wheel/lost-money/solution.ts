const PRIZE_COUNT = 4;

/** Gives the total with a prize added. */
function addPrize(total: number, prize: number): number {
  return total + prize;
}

/** Tells the player the bad news, and gives the new total. */
function goBankrupt(): number {
  console.log("Bankrupt!");
  return 0;
}

/** Keeps a total of four prizes. */
function main(): void {
  let total = 0;
  for (let n = 1; n <= PRIZE_COUNT; n++) {
    const prize = Number(prompt("Prize?"));
    if (prize === 0) {
      total = goBankrupt();
    } else {
      total = addPrize(total, prize);
    }
    console.log(`Your total is $${total}.`);
  }
}

main();
