/** Returns whether a message has capitals, and no small letters. */
function isShouting(message: string): boolean {
  const hasSmall = message !== message.toUpperCase();
  const hasCapital = message !== message.toLowerCase();
  return hasCapital && !hasSmall;
}
