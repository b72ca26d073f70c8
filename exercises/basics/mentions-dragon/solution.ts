/** Returns whether a message has the word dragon in it. */
function mentionsDragon(message: string): boolean {
  const small = message.toLowerCase();
  return small.includes("dragon");
}
