function separate(numbers: number[]): string {
  let left = "";
  let right = "";
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i] % 2 === 1) right += " " + numbers[i];
    else left += numbers[i] + " ";
  }
  return left + "|" + right;
}
