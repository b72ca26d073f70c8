function everyOther(text: string): string {
  let result = "";
  let count = 0;
  while (count * 2 < text.length) {
    result = result + text[count * 2];
    count++;
  }
  return result;
}
