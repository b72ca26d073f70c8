// expect: After the answer "9", readDigits should return "9", but it asked another question
// cause: It always wants three digits. Use the number that the function is given.
/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  let answer = "";
  while (answer.length !== 3 || !isOnlyDigits(answer)) {
    answer = prompt(`Type ${numDigits} digits:`);
  }
  return answer;
}
