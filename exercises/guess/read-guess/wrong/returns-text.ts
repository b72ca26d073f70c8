// expect: must be a number, not a string
// cause: The answer is returned as text, just as prompt gave it. Return the number that you made from it.
// when: return prompt()
function readGuess(): string {
  while (true) {
    const answer = prompt("Take a guess:");
    const guess = Number(answer);
    if (Number.isInteger(guess) && guess >= 1 && guess <= 100) {
      return answer;
    }
    console.log("Try again.");
  }
}
