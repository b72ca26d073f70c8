const vowels = new Set("aeiou");
const isAVowel = (c: string): boolean => vowels.has(c.toLowerCase());
console.log(isAVowel(prompt("Letter?")));
