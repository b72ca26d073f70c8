/** Returns the sum of the first item and the last item. */
function firstPlusLast(numbers: number[]): number {
  const first = numbers[0];
  const last = numbers[numbers.length - 1];
  return first + last;
}
