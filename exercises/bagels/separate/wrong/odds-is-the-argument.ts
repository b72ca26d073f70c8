// expect: separate([1, 2, 3, 4]) should return "2 4 | 1 3", but it returned "2 4 | 1 2 3 4"
function separate(numbers: number[]): string {
  const evens: number[] = [];
  const odds = numbers;
  for (const number of numbers) {
    if (number % 2 === 0) {
      evens.push(number);
    }
  }
  return `${evens.join(" ")} | ${odds.join(" ")}`;
}
