function getAConsonant(usedLetters: boolean[]): string {
  let problem = "";
  while (true) {
    const typed = prompt(problem + " Consonant?").trim();
    const index = typed.toLowerCase().charCodeAt(0) - 97;
    if (typed.length !== 1) problem = "That's not a single letter!";
    else if (!/[a-z]/i.test(typed)) problem = "That is not a letter!";
    else if (isAVowel(typed)) problem = "That's a vowel!";
    else if (usedLetters[index]) problem = "You've already guessed that!";
    else {
      usedLetters[index] = true;
      return typed.toUpperCase();
    }
  }
}
