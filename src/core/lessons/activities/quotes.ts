/** A phone's keyboard curls quotes whatever a field asks of it. */
export function straightenQuotes(text: string): string {
  return text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
}
