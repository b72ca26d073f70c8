function isAVowel(c: string): boolean {
  return "aeiou".includes(c.toLowerCase());
}
function reason(text: string, used: boolean[]): string {
  if (text.length !== 1) return "ISN'T A SINGLE LETTER";
  if (text < "A" || text > "Z") return "ISN'T A LETTER";
  if (isAVowel(text)) return "IS A VOWEL";
  return used[text.charCodeAt(0) - 65] ? "WAS ALREADY GUESSED" : "";
}
function getAConsonant(used: boolean[]): string {
  const text = prompt().toUpperCase();
  const why = reason(text, used);
  if (why !== "") {
    console.log(">>", text, why);
    return getAConsonant(used);
  }
  used[text.charCodeAt(0) - 65] = true;
  return text;
}
console.log(getAConsonant(new Array(26).fill(false)));
