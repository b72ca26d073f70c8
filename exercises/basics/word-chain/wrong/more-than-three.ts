// expect: canFollow("dragon", "one") should return true, but it returned false
// cause: A word of exactly 3 letters is long enough, but > leaves it out. For at least 3, use >=.
// when: _.length > 3
function canFollow(oldWord: string, newWord: string): boolean {
  const ending = oldWord[oldWord.length - 2] + oldWord[oldWord.length - 1];
  return newWord[0] + newWord[1] === ending && newWord.length > 3 && newWord !== oldWord;
}
