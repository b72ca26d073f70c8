function addAnswers(answers: string[]): number {
  let sum = 0;
  for (let i = 0; i < answers.length; i++) {
    if (isOnlyDigits(answers[i])) sum = sum + Number(answers[i]);
  }
  return sum;
}
