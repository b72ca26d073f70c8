/** Standalone pages. Whatever is put into a template is escaped, unless it is itself a template. */
import { shortened } from "../../base/words.ts";
import type { AnswerForm } from "../../exercises/answer.ts";
import { parsePlan, printPlan } from "../../plans/cards/source.ts";

export class Html {
  readonly markup: string;
  constructor(markup: string) {
    this.markup = markup;
  }
}

type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(markupOf).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(contents[index])).join(""));
}

/** A sentence whose `names` are set as code. */
export function withCode(text: string): Html {
  return html`${text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

const MOST_LINES = 1000;
const MOST_LINE_LENGTH = 500;

/** Each step gets the number by which messages know it, whatever the student typed. Every line keeps its place. */
function renumbered(lines: readonly string[], sentence: string): string[] {
  const steps = parsePlan(lines.join("\n"), sentence);
  const printed = printPlan(steps).split("\n");
  const byLine = new Map(steps.map(({ line }, index) => [line, printed[index]]));
  return lines.map((text, index) => byLine.get(index + 1) ?? text);
}

/** As much of a file as is worth drawing, and how many lines that leaves out. */
export function linesToShow(source: string, form?: AnswerForm): { lines: string[]; hidden: number } {
  const all = source.trimEnd().split(/\r\n?|\n/);
  const lines = all.slice(0, MOST_LINES).map((line) => shortened(line, MOST_LINE_LENGTH));
  return {
    lines: form?.kind === "plan" ? renumbered(lines, form.sentence) : lines,
    hidden: all.length - lines.length,
  };
}

/** Code with line numbers, or a plan with its steps' numbers. The `marked` lines stand out. */
export function listing(source: string, marked: readonly number[] = [], form?: AnswerForm): Html {
  const { lines, hidden } = linesToShow(source, form);
  const shown = lines.map((text, index) =>
    marked.includes(index + 1) ? html`<mark>${text}\n</mark>` : html`<span>${text}\n</span>`,
  );
  return html`<pre class="${form?.kind === "plan" ? "plan" : "code"}">${shown}${hidden > 0 && "…"}</pre>`;
}

/** The site's colours, repeated because these pages travel alone. */
const STYLE = new Html(`
:root{color-scheme:light dark;--page:#fbf8f2;--card:#fff;--sunk:#f3eee4;--line:#e2dacb;--text:#1f2937;--muted:#596172;--accent:#0b6b6b;--pass:#1b6e35;--pass-soft:#e2f4e4;--fail:#ad3320;--fail-soft:#fdeae4;--part:#ffeecd}
@media screen and (prefers-color-scheme:dark){:root{--page:#151a23;--card:#1d2430;--sunk:#11151c;--line:#323c4d;--text:#e8eaef;--muted:#a5aebf;--accent:#5fd3c6;--pass:#74d993;--pass-soft:#173524;--fail:#ff9f8d;--fail-soft:#3d2322;--part:#3b2f19}}
*{box-sizing:border-box}
body{margin:0 auto;padding:1rem;max-width:50rem;background:var(--page);color:var(--text);font:1rem/1.5 system-ui,sans-serif;overflow-wrap:break-word}
body.wide{max-width:80rem}
h1,h2,h3{line-height:1.2}h1{margin-bottom:.25rem}h2{margin-top:2rem}a{color:var(--accent)}
.card{margin:1rem 0;padding:1rem;background:var(--card);border:1px solid var(--line);border-radius:12px;min-width:0}
.card>:first-child{margin-top:0}.card>:last-child{margin-bottom:0}
.muted{color:var(--muted)}.pass{color:var(--pass)}.fail{color:var(--fail)}.said{white-space:pre-wrap}
.total{font-size:1.5rem;font-weight:700}
ul,ol{padding-left:1.5rem}li{margin:.3rem 0}li p{margin:.2rem 0}summary{cursor:pointer;padding:.2rem 0}
pre{margin:.5rem 0;padding:.6rem;background:var(--sunk);border-radius:7px;font:.85rem/1.5 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap;overflow-wrap:anywhere;tab-size:2}
.code{counter-reset:line}.code>*{display:block;padding-left:5ch;text-indent:-5ch;color:inherit}.code>mark,.plan>mark{background:var(--part)}
.plan>*{display:block;color:inherit}
.code>::before{counter-increment:line;content:counter(line);display:inline-block;width:5ch;padding-right:1.5ch;box-sizing:border-box;text-indent:0;text-align:right;color:var(--muted)}
.scroll{overflow:auto;max-height:80vh}table{border-collapse:collapse;background:var(--card);font-variant-numeric:tabular-nums}
th,td{padding:.35rem .6rem;border:1px solid var(--line);text-align:left;vertical-align:top}
thead th{position:sticky;top:0;background:var(--sunk);vertical-align:bottom}tbody th{font-weight:400}
th button{all:unset;cursor:pointer;display:block}th button:focus-visible{outline:2px solid var(--accent)}
[aria-sort=ascending] button::after{content:" ▲"}[aria-sort=descending] button::after{content:" ▼"}
.grid{width:100%}.grid tbody th{min-width:9rem}.lateness{min-width:12rem}.remarks{min-width:16rem;font-size:.9rem}
.number{text-align:right}.number a{color:inherit;display:block}.full{background:var(--pass-soft)}.part{background:var(--part)}.none{background:var(--fail-soft)}
.values{display:flex;flex-wrap:wrap;gap:.6rem 1.5rem;margin-top:.5rem}.values p{flex-basis:100%;min-width:0}.values code{white-space:pre-wrap;overflow-wrap:anywhere}
.values caption{text-align:left;font:.9rem system-ui,sans-serif;white-space:nowrap}.values table{font:.75rem ui-monospace,Menlo,Consolas,monospace}.values :is(th,td){padding:.15rem;text-align:center;white-space:pre}.values th{color:var(--muted);font-weight:400}
.values mark{background:var(--part);color:inherit;font-weight:700;outline:2px solid var(--fail)}.spoken{position:absolute;clip-path:inset(50%);width:1px;height:1px;overflow:hidden}
.bars{width:100%;max-width:40rem;background:none}.bars th,.bars td{border:0;padding:.1rem .4rem;white-space:nowrap}.bars td{width:100%}
.bar{display:inline-block;height:1rem;vertical-align:middle;background:var(--accent);border-radius:3px;print-color-adjust:exact}
.columns{display:grid;gap:1rem;grid-template-columns:repeat(auto-fit,minmax(min(22rem,100%),1fr))}.columns>*{margin:0;min-width:0}
`);

export interface Script {
  code: Html;
  /** Of the code, in base64. A browser can only hash asynchronously, so it is written out, and a test holds it. */
  sha256: string;
}

/** A whole document, which can load nothing, and can run no script unless it is given one. */
export function page(title: string, body: Html, options: { wide?: boolean; script?: Script } = {}): string {
  const { wide, script } = options;
  const scripts = script ? `; script-src 'sha256-${script.sha256}'` : "";
  const policy = `default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'${scripts}`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Html(policy)}">
<title>${title}</title>
<style>${STYLE}</style>
<body${wide && html` class="wide"`}>
<main>${body}</main>
${script && html`<script>${script.code}</script>`}
</body>
</html>
`.markup;
}
