const basket: number[] = [];
let answer = prompt("Cast your line? (yes or no)");
while (answer === "yes") {
  basket.push(Math.floor(Math.random() * 6) + 1);
  console.log(`Splash! A fish of ${basket[basket.length - 1]} kg.`);
  answer = prompt("Again?");
}
let kilos = 0;
for (const fish of basket) {
  if (fish > 2) kilos += fish;
}
console.log(`You caught ${basket.length} fish. The total is ${kilos} x 10 = ${kilos * 10}.`);
