function sortClues(text: string): string {
  let sorted = "";
  for (const letter of text) if (letter === "F") sorted += "Fermi ";
  for (const letter of text) if (letter === "P") sorted += "Pico ";
  return sorted.trim();
}
