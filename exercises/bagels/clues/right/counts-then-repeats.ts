function getClues(guess: string, secret: string): string {
  let fermis = 0;
  let picos = 0;
  for (let i = 0; i < secret.length; i++) {
    const at = secret.indexOf(guess[i]);
    if (at === i) fermis++;
    else if (at >= 0) picos++;
  }
  if (fermis === secret.length) return "You got it!";
  return ("Fermi ".repeat(fermis) + "Pico ".repeat(picos)).trim() || "Bagels";
}
