function playAgain(): boolean {
  return prompt("Again?").toLowerCase()[0] === "y";
}
while (playAgain()) console.log("Playing");
