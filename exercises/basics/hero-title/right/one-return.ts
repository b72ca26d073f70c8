function heroTitle(name: string, coins: number): string {
  let title = "Brave";
  if (coins > 99) {
    title = "Rich";
  }
  return `${name} the ${title}`;
}
