function getClues(g: string, s: string): string {
  const clues: string[] = [];
  for (let i = 0; i < g.length; i++) {
    for (let j = 0; j < s.length; j++) {
      if (g[i] === s[j] && i === j) clues.unshift("Fermi");
      if (g[i] === s[j] && i !== j) clues.push("Pico");
    }
  }
  return g === s ? "You got it!" : clues.length ? clues.join(" ") : "Bagels";
}
