function whisper(text: string): string {
  text = text.toLowerCase();
  return text;
}
