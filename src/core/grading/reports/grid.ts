import { defined } from "../../base/defined.ts";
import type { LabExercise } from "../../labs/lab.ts";
import { markOf } from "../marks.ts";
import type { Results, StudentResult } from "../results.ts";
import { Html, html, type Script } from "./html.ts";
import { byName, cellText, shadeOf, titleOf, totalText } from "./wording.ts";

/** Sorts the grid by the column whose heading is pressed. */
export const SORTING: Script = {
  sha256: "czMRXvdzWFY++CtQTJNc/LKQumYZsMQ2PBQ254jgctQ=",
  code: new Html(`
const body = document.querySelector(".grid tbody");
const headings = [...document.querySelectorAll(".grid thead th")];
const compare = new Intl.Collator("en", { numeric: true }).compare;
headings.forEach((heading, column) => heading.addEventListener("click", () => {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const order = (a, b) => a.dataset.points ? a.dataset.points - b.dataset.points : compare(a.textContent, b.textContent);
  body.append(...[...body.rows].sort((a, b) => sign * order(a.cells[column], b.cells[column])));
}));
`),
};

function row({ lab }: Results, result: StudentResult, path: string): Html {
  const { student, manual, remarks } = result;
  const mark = markOf(lab, result);
  const cell = ({ id, points: most }: LabExercise): Html => {
    const points = mark.points[id];
    const isManual = manual.points[id] !== undefined;
    const text = cellText(result, mark, id);
    return html`<td class="number ${shadeOf(points, most)}" data-points="${points ?? -1}"><a href="${path}#${id}">${text}${isManual && " (manual)"}</a></td>`;
  };
  return html`<tr><th scope="row"><a href="${path}"><bdi>${student.name}</bdi></a> <span class="muted">${student.lmsId}</span></th>
${lab.exercises.map(cell)}${lab.due && html`<td class="lateness">${mark.lateness.text}</td>`}
<td class="number" data-points="${mark.total ?? -1}"><b>${totalText(mark)}</b>${manual.total !== undefined && " (manual)"}</td>
<td class="remarks">${remarks.map((remark) => html`<div>${remark}</div>`)}</td></tr>`;
}

/** Students by exercises. Each cell opens that part of the student's feedback page. */
export function grid(results: Results, paths: ReadonlyMap<string, string>): Html {
  const { exercises, due } = results.lab;
  const headings = [
    ...exercises.map(({ id, points }) => `${titleOf(results, id)} (${points})`),
    ...(due ? ["Lateness"] : []),
    "Total",
    "Remarks",
  ];
  return html`<div class="scroll" tabindex="0" role="region" aria-label="Marks of each student"><table class="grid">
<thead><tr><th scope="col" aria-sort="ascending"><button>Student</button></th>
${headings.map((heading) => html`<th scope="col"><button>${heading}</button></th>`)}</tr></thead>
<tbody>${byName(results.students).map((result) => row(results, result, defined(paths.get(result.student.key), "a feedback page")))}</tbody>
</table></div>`;
}
