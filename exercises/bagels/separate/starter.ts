/** Returns the even numbers, then a bar, then the odd numbers. */
function separate(numbers: number[]): string {
  const evens: number[] = [];
  const odds = evens;
  for (const number of numbers) {
    if (number % 2 === 0) {
      evens.push(number);
    } else {
      odds.push(number);
    }
  }
  return `${evens.join(" ")} | ${odds.join(" ")}`;
}

// Test call.
console.log(separate([1, 2, 3, 4]));
console.log("should be 2 4 | 1 3");
