/** Returns a hero's name, with a title that depends on their coins. */
function heroTitle(name: string, coins: number): string {
  if (coins >= 100) {
    return `${name} the Rich`;
  }
  return `${name} the Brave`;
}
