import type { Results } from "../results.ts";
import { MOST_PAIRS, type Similarity } from "../similarity.ts";
import { type Html, html, listing } from "./html.ts";
import { titleOf } from "./wording.ts";

export const SIMILAR_WORDS = {
  caution:
    "This is a lead, never a verdict. Beginners who follow the same lessons often write the same code. Read both, and talk to the students.",
  none: "No two submissions stand out as alike.",
  more: `These are the closest ${MOST_PAIRS} pairs. There may be more.`,
  published: "Like the published solution",
  alike: (results: Results, exercise: string, share: number): string =>
    `${titleOf(results, exercise)}, ${Math.round(share * 100)}% alike`,
  tooShort: (results: Results, ids: readonly string[]): string =>
    `Too short to tell, and left out: ${ids.map((id) => titleOf(results, id)).join("; ")}.`.replace(
      /([?!])\.$/,
      "$1",
    ),
};

export function similarSection(results: Results, { pairs, published, tooShort }: Similarity): Html {
  const students = new Map(results.students.map((result) => [result.student.key, result]));
  const name = (key: string): Html => html`<bdi>${students.get(key)?.student.name}</bdi>`;
  const side = (key: string, exercise: string, lines: number[]): Html =>
    html`<div><b>${name(key)}</b>${listing(students.get(key)?.work[exercise]?.source ?? "", lines)}</div>`;
  const sideBySide = pairs.map(
    ({ exercise, a, b, share, aLines, bLines }) => html`<details class="card">
<summary>${name(a)} and ${name(b)}: ${SIMILAR_WORDS.alike(results, exercise, share)}</summary>
<div class="columns">${side(a, exercise, aLines)}${side(b, exercise, bLines)}</div></details>`,
  );
  const copies = published.map(
    ({ exercise, student, share }) =>
      html`<li>${name(student)}: ${SIMILAR_WORDS.alike(results, exercise, share)}</li>`,
  );
  return html`<h2 id="similar">Similar work</h2>
<p>${SIMILAR_WORDS.caution}</p>
${pairs.length === 0 ? html`<p>${SIMILAR_WORDS.none}</p>` : sideBySide}
${pairs.length === MOST_PAIRS && html`<p>${SIMILAR_WORDS.more}</p>`}
${copies.length > 0 && html`<h3>${SIMILAR_WORDS.published}</h3><ul>${copies}</ul>`}
${tooShort.length > 0 && html`<p class="muted">${SIMILAR_WORDS.tooShort(results, tooShort)}</p>`}`;
}
