/** Someone else's text, without the control characters that could redraw a terminal or forge a verdict on it. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
