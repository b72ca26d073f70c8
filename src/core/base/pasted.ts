/** Text without what saving and pasting add: a byte-order mark, CRLF, a Markdown fence. Lines keep their numbers. */
export function unwrapped(text: string): string {
  const plain = text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const fenced = plain.startsWith("```") && plain.trimEnd().endsWith("\n```");
  return fenced ? plain.slice(plain.indexOf("\n"), plain.lastIndexOf("```")) : plain;
}
