function removeSpaces(spell: string): string {
  let kept = "";
  for (let index = 0; index < spell.length; index++) {
    if (spell[index] !== " ") kept = kept + spell[index];
  }
  return kept;
}
