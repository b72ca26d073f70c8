let smallest = 1;
let biggest = 100;
let count = 0;
let state = "playing";

function oneGuess(): void {
  const guess = smallest + Math.floor((biggest - smallest) / 2);
  console.log(`It is from ${smallest} to ${biggest}, so my guess is ${guess}!`);
  const answer = prompt("Too low (low), too high (high), or right?");
  if (answer === "low") {
    smallest = guess + 1;
    count++;
  } else if (answer === "high") {
    biggest = guess - 1;
    count++;
  } else if (answer === "right") {
    state = "won";
    count++;
  } else {
    console.log("I did not understand.");
  }
  if (smallest > biggest) state = "cheated";
}
function finish(): void {
  if (state === "won") console.log(`*** I FOUND IT IN ${count} GUESSES ***`);
  else console.log(`I have not found it in ${count} guesses, because your replies are impossible.`);
}
function main(): void {
  while (state === "playing") oneGuess();
  finish();
}
main();
