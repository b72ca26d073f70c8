// expect: After the answer "12", readDigits should have asked again, but it returned "12"
// cause: An answer is refused only when both things are wrong with it. One is enough, so join the tests with ||.
/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  let answer = "";
  while (answer.length !== numDigits && !isOnlyDigits(answer)) {
    answer = prompt(`Type ${numDigits} digits:`);
  }
  return answer;
}
