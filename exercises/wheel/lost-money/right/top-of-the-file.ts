let total = 0;

function addPrize(prize: number): void {
  total += prize;
}

function goBankrupt(): void {
  console.log("Bankrupt!");
  total = 0;
}

for (let n = 1; n <= 4; n++) {
  const prize = Number(prompt("Prize?"));
  if (prize === 0) {
    goBankrupt();
  } else {
    addPrize(prize);
  }
  console.log(`Your total is $${total}.`);
}
