/** Returns the sum of the answers that are only digits. */
function addAnswers(answers: string[]): number {
  let total = 0;
  for (const answer of answers) {
    if (!isOnlyDigits(answer)) {
      continue;
    }
    total += Number(answer);
  }
  return total;
}
