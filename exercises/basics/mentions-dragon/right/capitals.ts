function mentionsDragon(message: string): boolean {
  message = message.toUpperCase();
  if (message.includes("DRAGON")) {
    return true;
  }
  return false;
}
