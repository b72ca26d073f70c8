function pairAt(word: string, index: number): string {
  return `${word[index]}${word[index + 1]}`;
}

function canFollow(oldWord: string, newWord: string): boolean {
  const matches = pairAt(oldWord, oldWord.length - 2) === pairAt(newWord, 0);
  const isLongEnough = newWord.length >= 3;
  return matches && isLongEnough && newWord !== oldWord;
}
