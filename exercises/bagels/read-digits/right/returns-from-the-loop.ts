function readDigits(numDigits: number): string {
  while (true) {
    const answer = prompt("Guess?").trim();
    if (isOnlyDigits(answer) && answer.length === numDigits) return answer;
    console.log("That will not do.");
  }
}
