function heroTitle(hero: string, gold: number): string {
  if (gold < 100) {
    return hero + " the Brave";
  } else {
    return hero + " the Rich";
  }
}
