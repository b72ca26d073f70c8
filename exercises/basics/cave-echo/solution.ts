/** Returns some text with each character doubled. */
function echo(text: string): string {
  let result = "";
  for (const character of text) {
    result += character + character;
  }
  return result;
}
