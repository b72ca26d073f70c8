function isOnlyDigits(text: string): boolean {
  let count = 0;
  for (const c of text) {
    if ("0 1 2 3 4 5 6 7 8 9".split(" ").includes(c)) count += 1;
  }
  console.log(count);
  return count > 0 && count === text.length;
}
