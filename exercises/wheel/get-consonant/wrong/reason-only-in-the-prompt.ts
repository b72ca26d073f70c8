// expect: should say "already guessed"
function getAConsonant(usedLetters: boolean[]): string {
  let why = "";
  while (true) {
    const raw = prompt("Consonant (not one already guessed): ");
    const t = raw.toUpperCase();
    const i = t.charCodeAt(0) - 65;
    if (t.length !== 1) why = `${t} isn't a single letter`;
    else if (i < 0 || i > 25) why = `${t} isn't a letter`;
    else if (isAVowel(t)) why = `${t} is a vowel`;
    else if (usedLetters[i]) why = "No";
    else {
      usedLetters[i] = true;
      return t;
    }
    console.log(why);
  }
}
