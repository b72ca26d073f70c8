/** Returns some text without its spaces. */
function removeSpaces(text: string): string {
  let result = "";
  for (const character of text) {
    if (character !== " ") {
      result += character;
    }
  }
  return result;
}
