let over = false;
while (!over) {
  const guess = Number(prompt("Guess (0 gives up):"));
  over = guess === 0 || guess === 42;
  if (guess === 0) console.log("Bad luck. My number was 42");
  else if (guess < 42) console.log(`${guess} is too low.`);
  else if (guess > 42) console.log(`${guess} is too high.`);
  else console.log("Yes, you got it");
}
