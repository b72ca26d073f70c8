import type { TestResult } from "../../checks/report.ts";
import { columnsOf, type Excerpt, type Piece } from "../../checks/values/excerpt.ts";
import { type Html, html } from "./html.ts";

/** A screen reader passes over `mark`, so the words are there too. */
function pieceHtml({ text, isMarked }: Piece): Html {
  return isMarked ? html`<mark><span class="spoken">Different: </span>${text}</mark>` : html`${text}`;
}

function excerptHtml(label: string, excerpt: Excerpt): Html {
  if ("pieces" in excerpt) return html`<p>${label}: <code>${excerpt.pieces.map(pieceHtml)}</code></p>`;
  const heads = columnsOf(excerpt).map(
    (column) => html`<th scope="col" aria-label="Column ${column}">${column}</th>`,
  );
  const rows = excerpt.rows.map((cells, index) => {
    const row = excerpt.top + index;
    return html`<tr><th scope="row" aria-label="Row ${row}">${row}</th>${cells.map((cell) => html`<td>${pieceHtml(cell)}</td>`)}</tr>`;
  });
  return html`<table><caption>${label}: ${excerpt.caption}</caption><tr><td></td>${heads}</tr>${rows}</table>`;
}

/** A failed test's two values around their difference, and the call if the message has only its outline. */
export function markedValues({ message, tried, excerpts }: TestResult): Html | undefined {
  if (!excerpts) return undefined;
  const call = tried && !message.includes(tried) && html`<p>Tried: <code>${tried}</code></p>`;
  return html`<div class="values">${call}${excerptHtml("Expected", excerpts.expected)}${excerptHtml("Got", excerpts.actual)}</div>`;
}
