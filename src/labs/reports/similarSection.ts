import type { Results } from "../results.ts";
import { MOST_PAIRS, type Similarity } from "../similarity.ts";
import { type Html, html, listing } from "./html.ts";
import { titleOf } from "./wording.ts";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function similarSection(results: Results, { pairs, published, tooShort }: Similarity): Html {
  const students = new Map(results.students.map((result) => [result.student.key, result]));
  const name = (key: string): Html => html`<bdi>${students.get(key)?.student.name}</bdi>`;
  const side = (key: string, exercise: string, lines: number[]): Html =>
    html`<div><b>${name(key)}</b>${listing(students.get(key)?.work[exercise]?.source ?? "", lines)}</div>`;
  const sideBySide = pairs.map(
    ({ exercise, a, b, share, aLines, bLines }) => html`<details class="card">
<summary>${name(a)} and ${name(b)}: ${titleOf(results, exercise)}, ${percent(share)} alike</summary>
<div class="columns">${side(a, exercise, aLines)}${side(b, exercise, bLines)}</div></details>`,
  );
  const copies = published.map(
    ({ exercise, student, share }) =>
      html`<li>${name(student)}: ${titleOf(results, exercise)}, ${percent(share)} alike</li>`,
  );
  return html`<h2 id="similar">Similar work</h2>
<p>This is a lead, never a verdict. Beginners who follow the same lessons often write the same code. Read both, and talk to the students.</p>
${pairs.length === 0 ? html`<p>No two submissions stand out as alike.</p>` : sideBySide}
${pairs.length === MOST_PAIRS && html`<p>These are the closest ${MOST_PAIRS} pairs. There may be more.</p>`}
${copies.length > 0 && html`<h3>Like the published solution</h3><ul>${copies}</ul>`}
${tooShort.length > 0 && html`<p class="muted">Too short to tell, and left out: ${tooShort.map((id) => titleOf(results, id)).join("; ")}.</p>`}`;
}
