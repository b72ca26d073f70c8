let tries = 0;
let guess = "";
while (guess !== "cat") {
  tries++;
  guess = prompt(`Guess ${tries}?`);
}
console.log("TRIES", tries);
