/** Returns whether every parenthesis in some text has a partner. */
function isPaired(text: string): boolean {
  let open = 0;
  for (const character of text) {
    if (character === "(") {
      open++;
    } else if (character === ")") {
      open--;
    }
    if (open < 0) {
      return false;
    }
  }
  return open === 0;
}
