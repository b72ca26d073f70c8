import type { Results } from "../results.ts";
import { MOST_PAIRS, type Similarity } from "../similarity.ts";
import { type Html, html, listing } from "./html.ts";
import { titleOf } from "./wording.ts";

function leftOut(why: string, results: Results, ids: readonly string[]): string[] {
  const titles = ids.map((id) => titleOf(results, id)).join("; ");
  return ids.length > 0 ? [`${why}: ${titles}.`.replace(/([?!])\.$/, "$1")] : [];
}

/** The lab's plans and designs, which are never compared. */
export function alikeByNature({ lab, exercises }: Results): string[] {
  return lab.exercises.flatMap(({ id }) => (exercises[id]?.form ? id : []));
}

export const SIMILAR_WORDS = {
  caution:
    "This is a lead, never a verdict. Beginners who follow the same lessons often write the same code. Read both, and talk to the students.",
  none: "No two submissions stand out as alike.",
  more: `These are the closest ${MOST_PAIRS} pairs. There may be more.`,
  published: "Like the published solution",
  alike: (results: Results, exercise: string, share: number): string =>
    `${titleOf(results, exercise)}, ${Math.round(share * 100)}% alike`,
  leftOut: (results: Results, tooShort: readonly string[]): string[] => [
    ...leftOut("Too short to tell, and left out", results, tooShort),
    ...leftOut("Left out, since honest plans and designs look alike", results, alikeByNature(results)),
  ],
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
${SIMILAR_WORDS.leftOut(results, tooShort).map((line) => html`<p class="muted">${line}</p>`)}`;
}
