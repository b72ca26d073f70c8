/** Returns whether the new word can follow the old word. */
function canFollow(oldWord: string, newWord: string): boolean {
  if (newWord.length < 3 || newWord === oldWord) {
    return false;
  }
  const ending = oldWord[oldWord.length - 2] + oldWord[oldWord.length - 1];
  const start = newWord[0] + newWord[1];
  return start === ending;
}
