const half = Number(prompt("Number?")) / 2;
if (Math.floor(half) === half) {
  console.log("That's even!");
} else {
  console.log("That's odd!");
}
