function whisper(message: string): string {
  let quiet = "";
  for (const character of message) {
    quiet += character.toLowerCase();
  }
  return quiet;
}
