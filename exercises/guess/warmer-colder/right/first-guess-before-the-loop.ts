let guess = Number(prompt("First guess?"));
if (guess !== 42) console.log("No. Keep going!");
while (guess !== 42) {
  const before = guess;
  guess = Number(prompt("Next guess?"));
  const change = (guess - 42) * (guess - 42) - (before - 42) * (before - 42);
  if (guess === 42) break;
  if (change === 0) console.log("That is the same distance.");
  else console.log(change < 0 ? "You are getting warmer." : "You are getting colder.");
}
console.log("You got it");
