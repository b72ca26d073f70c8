// expect: After the answer "abc", readDigits should have asked again, but it returned "abc"
// cause: An if asks again only once. Use while.
/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  let answer = prompt("Your guess:");
  if (answer.length !== numDigits || !isOnlyDigits(answer)) {
    answer = prompt(`Type ${numDigits} digits:`);
  }
  return answer;
}
