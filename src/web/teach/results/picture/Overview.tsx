import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import { isMissing } from "../../../../core/grading/marks.ts";
import {
  type Band,
  bandText,
  type CommonMistake,
  classPicture,
  type ExercisePicture,
  tallyText,
} from "../../../../core/grading/reports/classPicture.ts";
import { Fold } from "../../../ui/Fold.tsx";
import { clipped } from "../../../workbench/console/Lines.tsx";
import type { PartProps } from "../rows.ts";
import "./picture.css";

const MISTAKES_AT_FIRST = 3;

function Distribution({ bands }: { bands: readonly Band[] }): JSX.Element {
  const most = Math.max(1, ...bands.map(({ count }) => count));
  return (
    <ol class="graded-bars bare-list" aria-label="Students by share of the points">
      {bands.map((band) => (
        <li key={band.from} style={{ "--share": band.count / most }}>
          <span class="lab-small">{bandText(band)}</span>
          <span class="graded-bar" />
          <strong>
            {band.count}
            <span class="visually-hidden"> {band.count === 1 ? "student" : "students"}</span>
          </strong>
        </li>
      ))}
    </ol>
  );
}

function ExerciseCard({ picture, rows, onVisit }: PartProps & { picture: ExercisePicture }): JSX.Element {
  const { exercise, title, mistakes, passed, failed } = picture;
  const names = new Map(rows.map(({ key, result }) => [key, result.student.name]));
  const linksTo = (among: readonly string[]): JSX.Element => (
    <ul class="graded-names bare-list">
      {among.map((key) => (
        <li key={key}>
          <button type="button" class="graded-link" onClick={() => onVisit({ key, exercise, among })}>
            <bdi>{names.get(key)}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
  const list = (some: CommonMistake[]): JSX.Element[] =>
    some.map(({ text, students }, index) => (
      <div key={index} class="graded-mistake">
        <p>{clipped(text)}</p>
        <Fold summary={counted(students.length, "student")} contents={() => linksTo(students)} />
      </div>
    ));
  const rarer = mistakes.slice(MISTAKES_AT_FIRST);
  return (
    <div class="lab-card">
      <h4>{title}</h4>
      <div
        class="graded-tally"
        style={{ "--passed": passed / rows.length, "--failed": failed / rows.length }}
      />
      <p class="lab-small">{tallyText(picture)}</p>
      {list(mistakes.slice(0, MISTAKES_AT_FIRST))}
      {rarer.length > 0 && (
        <Fold summary={counted(rarer.length, "other mistake")} contents={() => list(rarer)} />
      )}
    </div>
  );
}

export function Overview(props: PartProps): JSX.Element {
  const marks = props.rows.map(({ mark }) => mark);
  const { distribution, mean, median, exercises } = classPicture(props.results, marks);
  const missing = props.rows.filter(({ result }) => isMissing(result)).length;
  const unmarked = marks.filter(({ total }) => total === undefined).length - missing;
  return (
    <>
      <h3>Scores</h3>
      <p>
        {mean !== undefined && `The mean is ${mean} and the median is ${median}, out of ${marks[0]?.outOf}. `}
        {unmarked > 0 &&
          `This leaves out ${counted(unmarked, "student")} with no total, because of a fault. `}
        {missing > 0 && `It does not count ${counted(missing, "student")} with no hand-in.`}
      </p>
      <Distribution bands={distribution} />
      <h3>Commonest mistakes</h3>
      <div class="graded-cards">
        {exercises.map((picture) => (
          <ExerciseCard key={picture.exercise} picture={picture} {...props} />
        ))}
      </div>
    </>
  );
}
