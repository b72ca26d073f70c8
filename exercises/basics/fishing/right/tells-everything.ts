let coins = 0;

function sell(kilos: number): void {
  if (kilos >= 3) {
    coins += 10 * kilos;
    console.log(`It earns ${10 * kilos} coins, so your total is ${coins}.`);
  } else {
    console.log("It is too small. Only a fish of 3 kilos or more can be sold.");
  }
}

console.log("A fish of 3 kilos or more earns coins.");
while (prompt("Fish?").toLowerCase() === "yes") {
  const kilos = rollDie(6);
  console.log("You have a fish of", kilos, "kilos!");
  sell(kilos);
}
console.log("TOTAL IS:", coins);
