// expect: After the answer "123", readDigits should return "123", but it returned 123
// cause: The answer is turned into a number, which would lose a 0 at the front. Return the string.
/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  let answer = "";
  while (answer.length !== numDigits || !isOnlyDigits(answer)) {
    answer = prompt(`Type ${numDigits} digits:`);
  }
  return Number(answer);
}
