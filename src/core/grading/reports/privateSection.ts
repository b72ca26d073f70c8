import { counted } from "../../base/words.ts";
import { fullMessage } from "../../checks/report.ts";
import type { Results } from "../results.ts";
import { testsOf } from "./feedback.ts";
import { type Html, html } from "./html.ts";
import { byName, titleOf } from "./wording.ts";

type Link = (key: string, exercise: string) => Html;

function exerciseCard(results: Results, id: string, link: Link): Html | false {
  const rows = byName(results.students).map(({ student, work }) => ({
    key: student.key,
    tests: testsOf(work[id]).filter((test) => test.private),
  }));
  const items = (rows.find(({ tests }) => tests.length > 0)?.tests ?? []).map(({ name }, index) => {
    const failures = rows.flatMap(({ key, tests }) => {
      const test = tests[index];
      return test && !test.passed ? html`<p class="said">${link(key, id)}: ${fullMessage(test)}</p>` : [];
    });
    return failures.length === 0
      ? html`<li>${name} <span class="muted">Nobody failed it.</span></li>`
      : html`<li>${name}<details><summary>${counted(failures.length, "student")} failed it</summary>${failures}</details></li>`;
  });
  return (
    items.length > 0 &&
    html`<section class="card"><h3>${titleOf(results, id)}</h3><ol>${items}</ol></section>`
  );
}

/** The private tests' names and failures, which feedback pages leave out, under the numbers that those pages give. */
export function privateSection(results: Results, link: Link): Html | false {
  const cards = results.lab.exercises.map(({ id }) => exerciseCard(results, id, link));
  return (
    cards.some(Boolean) &&
    html`<h2 id="private">Private tests</h2>
<p class="muted">A student’s feedback gives only each one’s number, and whether it passed.</p>${cards}`
  );
}
