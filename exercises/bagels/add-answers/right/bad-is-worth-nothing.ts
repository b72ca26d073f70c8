function valueOf(answer: string): number {
  if (isOnlyDigits(answer)) return Number(answer);
  return 0;
}
function addAnswers(answers: string[]): number {
  let total = 0;
  for (const answer of answers) total += valueOf(answer);
  return total;
}
