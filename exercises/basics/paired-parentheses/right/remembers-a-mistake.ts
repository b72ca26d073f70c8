function isPaired(text: string): boolean {
  let depth = 0;
  let isFine = true;
  for (const character of text) {
    if (character === ")" && depth === 0) {
      console.log("This one has nothing to close.");
      isFine = false;
    } else if (character === ")") {
      depth--;
    } else if (character === "(") {
      depth++;
    }
  }
  return isFine && depth === 0;
}
