/** Says whether one character is a vowel, in either case. */
function isAVowel(letter: string): boolean {
  // To do.
  return false;
}

/** Tests isAVowel. */
function main(): void {
  console.log("e should be true:", isAVowel("e"));
  console.log("t should be false:", isAVowel("t"));
  // Add your own tests here.
}

main();
