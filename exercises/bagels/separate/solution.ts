/** Returns the even numbers, then a bar, then the odd numbers. */
function separate(numbers: number[]): string {
  const evens: number[] = [];
  const odds: number[] = [];
  for (const number of numbers) {
    if (number % 2 === 0) {
      evens.push(number);
    } else {
      odds.push(number);
    }
  }
  return `${evens.join(" ")} | ${odds.join(" ")}`;
}
