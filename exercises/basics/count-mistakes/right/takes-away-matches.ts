function countMistakes(word: string, typed: string): number {
  let wrong = word.length;
  for (let i = word.length - 1; i >= 0; i--) {
    if (word[i] === typed[i]) wrong--;
  }
  return wrong;
}
