import { counted } from "../../base/words.ts";
import type { Change } from "../changes.ts";
import type { Results } from "../results.ts";
import type { Similarity } from "../similarity.ts";
import {
  type Band,
  bandText,
  type CommonMistake,
  classPicture,
  type ExercisePicture,
  tallyText,
} from "./classPicture.ts";
import { feedbackPaths } from "./feedbackNames.ts";
import { grid, SORTING } from "./grid.ts";
import { type Html, html, page } from "./html.ts";
import { questionsList } from "./lists.ts";
import { privateSection } from "./privateSection.ts";
import { similarSection } from "./similarSection.ts";

const MOST_MISTAKES = 5;
/** The longest bar leaves room for its number. */
const LONGEST_BAR_PERCENT = 80;

function bars(distribution: readonly Band[]): Html {
  const most = Math.max(1, ...distribution.map(({ count }) => count));
  const rows = distribution.toReversed().map(
    (band) => html`<tr><th scope="row" class="number">${bandText(band)}</th>
<td><span class="bar" style="width:${Math.round((LONGEST_BAR_PERCENT * band.count) / most)}%"></span> ${band.count}</td></tr>`,
  );
  return html`<table class="bars" aria-label="Students by share of the points">${rows}</table>`;
}

function exerciseCard(picture: ExercisePicture, link: (key: string, exercise: string) => Html): Html {
  const { exercise, title, mistakes } = picture;
  const item = ({ text, students }: CommonMistake): Html => html`<li><span class="said">${text}</span>
<details><summary>${counted(students.length, "student")}</summary>${students.map((key, index) => [index > 0 && "; ", link(key, exercise)])}</details></li>`;
  const rarer = mistakes.length - MOST_MISTAKES;
  return html`<section class="card"><h3>${title}</h3>
<p class="muted">${tallyText(picture)}</p>
${mistakes.length > 0 && html`<ol>${mistakes.slice(0, MOST_MISTAKES).map(item)}</ol>`}
${rarer > 0 && html`<p class="muted">And ${counted(rarer, "other mistake")}.</p>`}</section>`;
}

function changesSection(changes: readonly Change[]): Html {
  const items = changes.map(({ text }) => html`<li>${text}</li>`);
  return html`<h2>What this regrade changed</h2>
${items.length === 0 ? html`<p>No mark changed.</p>` : html`<details><summary>${counted(items.length, "change")}</summary><ul>${items}</ul></details>`}`;
}

/** The instructor's view of the whole class. It links to the feedback pages beside it. */
export function indexPage(results: Results, similarity: Similarity, changes?: readonly Change[]): string {
  const { lab, students, unplaced } = results;
  const { distribution, mean, median, exercises } = classPicture(results);
  const [aboutQuestions, questions] = questionsList(results);
  const paths = feedbackPaths(results);
  const names = new Map(students.map(({ student }) => [student.key, student.name]));
  const link = (key: string, exercise: string): Html =>
    html`<a href="${paths.get(key)}#${exercise}"><bdi>${names.get(key)}</bdi></a>`;
  const body = html`<h1>${lab.title}: grades</h1>
<p>${counted(students.length, "student")}${mean !== undefined && `, mean ${mean}, median ${median}`}. This page is for the instructor alone.</p>
<p class="muted">To enter a mark or a comment, open results.json on the site’s Teach page.</p>
${questions.length > 0 && html`<h2>${aboutQuestions}</h2><ul>${questions.map((text) => html`<li>${text}</li>`)}</ul>`}
${changes && changesSection(changes)}
<h2 id="marks">Marks</h2>${grid(results, paths)}
${unplaced.length > 0 && html`<h2>Files that belong to no student</h2><ul>${unplaced.map((file) => html`<li>${file}</li>`)}</ul>`}
<h2 id="class">How the class did</h2>${bars(distribution)}
<h2 id="mistakes">Commonest mistakes</h2>
<div class="columns">${exercises.map((picture) => exerciseCard(picture, link))}</div>
${privateSection(results, link)}
${similarSection(results, similarity)}`;
  return page(`${lab.title}: grades`, body, { wide: true, script: SORTING });
}
