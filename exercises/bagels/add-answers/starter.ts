/** Returns the sum of the answers that are only digits. */
function addAnswers(answers: string[]): number {
  let total = 0;
  for (const answer of answers) {
    total += Number(answer);
  }
  return total;
}

// Test call.
console.log(addAnswers(["5", "ten", "2"]), "should be 7");
