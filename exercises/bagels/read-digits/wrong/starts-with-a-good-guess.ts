// expect: readDigits(3) should ask a question with prompt, but it returned "000"
// cause: The starting value is already a good guess, so the loop never asks. Start with one that is sure to be refused.
/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  let answer = "000";
  while (answer.length !== numDigits || !isOnlyDigits(answer)) {
    answer = prompt(`Type ${numDigits} digits:`);
  }
  return answer;
}
