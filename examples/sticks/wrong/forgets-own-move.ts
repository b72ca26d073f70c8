// expect: left
let sticks = 13;
console.log("There are 13 sticks. Whoever takes the last one wins.");
while (sticks > 0) {
  const taken = Number(prompt("How many do you take?"));
  if (![1, 2, 3].includes(taken) || taken > sticks) {
    console.log("That is not allowed.");
  } else if (taken === sticks) {
    sticks = 0;
    console.log("You win!");
  } else {
    sticks -= taken;
    const mine = 1 + Math.floor(Math.random() * Math.min(3, sticks));
    console.log(`I take ${mine}.`);
    console.log(sticks === 0 ? "I win!" : `${sticks} left.`);
  }
}
