/** Returns a message in small letters. */
function whisper(message: string): string {
  return message.toLowerCase();
}
