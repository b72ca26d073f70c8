function getAConsonant(usedLetters: boolean[]): string {
  let why = "";
  console.log(
    "I refuse what:\n- isn't a single letter\n- isn't a letter\n- is a vowel\n- you already guessed",
  );
  while (true) {
    const raw = prompt("Consonant: ");
    const t = raw.toUpperCase();
    const i = t.charCodeAt(0) - 65;
    if (t.length !== 1) why = `${t} isn't a single letter`;
    else if (i < 0 || i > 25) why = `${t} isn't a letter`;
    else if (isAVowel(t)) why = `${t} is a vowel`;
    else if (usedLetters[i]) why = `You already guessed ${t}`;
    else {
      usedLetters[i] = true;
      return t;
    }
    console.log(why);
  }
}
