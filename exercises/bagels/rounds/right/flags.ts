let playing = true;
while (playing) {
  let guess = "";
  while (guess !== "456") {
    guess = prompt("Your guess?");
    if (guess !== "" && guess !== "456") console.log("NOT YET");
  }
  playing = /^y/i.test(prompt("You got it! One more?"));
}
console.log("Goodbye.");
