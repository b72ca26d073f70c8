// expect: isALetter("[") should return false
// cause: A few signs, such as [ and _, stand between Z and a. Change the case, then test A to Z.
// when: _ >= "A" && _ <= "z"
function isALetter(character: string): boolean {
  return character >= "A" && character <= "z";
}
