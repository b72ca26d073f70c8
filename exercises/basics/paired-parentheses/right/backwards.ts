function isPaired(text: string): boolean {
  let waiting = 0;
  for (let index = text.length - 1; index >= 0 && waiting >= 0; index--) {
    if (text[index] === ")") waiting++;
    if (text[index] === "(") waiting--;
  }
  return waiting === 0;
}
