function findLetter(text: string, letter: string): number {
  if (!text.includes(letter)) return -1;
  let index = 0;
  while (text[index] !== letter) index++;
  return index;
}
