/** A phone's keyboard types curly quotes, even in a field that turns off autocorrection. */
export function straightenQuotes(text: string): string {
  return text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
}
