function isShouting(message: string): boolean {
  if (message.toUpperCase() === message.toLowerCase()) {
    return false;
  }
  return message.toUpperCase() === message;
}
