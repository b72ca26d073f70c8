// expect: isALetter("q") should return true
// cause: Small letters are outside the range A to Z. Change the case first.
// when: _ >= "A" && _ <= "Z"
// unless: _.toUpperCase
// unless: _.toLowerCase
// unless: "a"
function isALetter(character: string): boolean {
  return character >= "A" && character <= "Z";
}
