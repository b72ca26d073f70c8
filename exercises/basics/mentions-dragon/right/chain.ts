function mentionsDragon(message: string): boolean {
  return message.toLowerCase().includes("dragon");
}
