function listClues(guess: string, secret: string): string[] {
  const found: string[] = [];
  for (let g = 0; g < guess.length; g++) {
    for (let s = 0; s < secret.length; s++) {
      if (guess[g] === secret[s] && g === s) found.push("Fermi");
      if (guess[g] === secret[s] && g !== s) found.push("Pico");
    }
  }
  return found;
}
