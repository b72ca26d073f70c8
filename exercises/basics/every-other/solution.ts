/** Returns the characters at indexes 0, 2, 4 and so on. */
function everyOther(text: string): string {
  let result = "";
  for (let index = 0; index < text.length; index += 2) {
    result += text[index];
  }
  return result;
}
