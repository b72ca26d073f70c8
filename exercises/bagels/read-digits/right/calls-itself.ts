function readDigits(n: number): string {
  const answer = prompt();
  return new RegExp(`^\\d{${n}}$`).test(answer) ? answer : readDigits(n);
}
