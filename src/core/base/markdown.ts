import { Marked } from "marked";

const ALLOWED_ADDRESS = /^(https?:\/\/|mailto:)/i;
const DEEPEST_HEADING = 6;
/** Reading these takes the square of their number in time, or overflows the stack. No one writes them by hand. */
const TOO_MANY_MARKS = /^(?:[^*_]*[*_]){200}/;
const TOO_DEEP = /^(?:[ \t]*(?:>|(?:[-+*]|\d+[.)])[ \t])){40}/m;

// With no tokens for HTML, a tag is only text, and is escaped like any other.
const markdown = new Marked({
  tokenizer: {
    html: () => undefined,
    tag: () => undefined,
    emStrong: (rest) => (TOO_MANY_MARKS.test(rest) ? undefined : false),
  },
  renderer: {
    link({ href, tokens }): string | false {
      return ALLOWED_ADDRESS.test(href) ? false : this.parser.parseInline(tokens);
    },
    image(token): string {
      const text = token.text || "picture";
      return this.link({ ...token, type: "link", text, tokens: [{ type: "text", raw: text, text }] });
    },
    heading({ depth, tokens }): string {
      const tag = `h${Math.min(Math.max(depth + 1, 3), DEEPEST_HEADING)}`;
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
  },
});

/** A lab's untrusted Markdown as HTML that runs nothing and loads nothing. A picture becomes a link to it. */
export function safeHtml(text: string): string {
  if (TOO_DEEP.test(text)) return markdown.parse(text.replace(/^/gm, "    "), { async: false });
  return markdown.parse(text, { async: false });
}
