import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import { type Pack, solutionSourceOf } from "../../../../core/exercises/pack.ts";
import { alikeByNature, SIMILAR_WORDS } from "../../../../core/grading/reports/similarSection.ts";
import { titleOf } from "../../../../core/grading/reports/wording.ts";
import { linesLikeSolution, MOST_PAIRS, type Similarity } from "../../../../core/grading/similarity.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { NumberedCode } from "../NumberedCode.tsx";
import type { PartProps } from "../rows.ts";
import { useSimilarity } from "./useSimilarity.ts";

type Props = PartProps & { packs: ReadonlyMap<string, Pack> };

function Leads({ results, rows, packs, onVisit, found }: Props & { found: Similarity }): JSX.Element {
  const { pairs, published, tooShort } = found;
  const students = new Map(rows.map(({ key, result }) => [key, result]));
  const name = (key: string): JSX.Element => <bdi>{students.get(key)?.student.name}</bdi>;
  const sourceOf = (key: string, exercise: string): string => students.get(key)?.work[exercise]?.source ?? "";
  const side = (key: string, exercise: string, lines: number[], among: string[]): JSX.Element => (
    <div>
      <button type="button" class="graded-link" onClick={() => onVisit({ key, exercise, among })}>
        {name(key)}
      </button>
      <NumberedCode
        label={`Code of ${students.get(key)?.student.name}`}
        source={sourceOf(key, exercise)}
        marked={lines}
        meaning="In both"
      />
    </div>
  );
  const besideSolution = (key: string, pack: Pack, among: string[]): JSX.Element => {
    const [studentLines, solutionLines] = linesLikeSolution(sourceOf(key, pack.id), pack);
    return (
      <div class="graded-columns">
        {side(key, pack.id, studentLines, among)}
        <div>
          <strong>The published solution</strong>
          <NumberedCode
            label="The published solution"
            source={solutionSourceOf(pack) ?? ""}
            marked={solutionLines}
            meaning="In both"
          />
        </div>
      </div>
    );
  };
  const copiesOf = (id: string): JSX.Element | undefined => {
    const pack = packs.get(id);
    const copies = published.filter(({ exercise }) => exercise === id).sort((a, b) => b.share - a.share);
    const among = copies.map(({ student }) => student);
    if (!pack || copies.length === 0) return undefined;
    const list = (): JSX.Element[] =>
      copies.map(({ student, share }) => (
        <Fold
          key={student}
          summary={[name(student), ": ", SIMILAR_WORDS.alike(results, id, share)]}
          contents={() => besideSolution(student, pack, among)}
        />
      ));
    return (
      <Fold
        key={id}
        summary={`${titleOf(results, id)}: ${counted(copies.length, "student")}`}
        contents={list}
      />
    );
  };
  const skipped = [...tooShort, ...alikeByNature(results)];
  const wanted = results.lab.exercises.filter(({ id }) => !skipped.includes(id));
  const absent = wanted.filter(({ id }) => !packs.has(id)).map(({ id }) => titleOf(results, id));
  const compared = wanted.length - absent.length;

  return (
    <>
      {SIMILAR_WORDS.leftOut(results, tooShort).map((line) => (
        <p key={line} class="lab-small">
          {line}
        </p>
      ))}
      {absent.length > 0 && <p class="lab-small">Not loaded, and left out: {absent.join("; ")}</p>}
      {compared === 0 ? (
        <p>That leaves nothing to compare.</p>
      ) : (
        <div class="graded-leads">
          <h3>Like each other</h3>
          <p>
            {pairs.length === 0
              ? SIMILAR_WORDS.none
              : "Open a pair to see the lines that they share. Renaming, comments and layout make no difference."}
          </p>
          {pairs.map(({ exercise, a, b, share, aLines, bLines }) => (
            <Fold
              key={JSON.stringify([exercise, a, b])}
              summary={[name(a), " and ", name(b), ": ", SIMILAR_WORDS.alike(results, exercise, share)]}
              contents={() => (
                <div class="graded-columns">
                  {side(a, exercise, aLines, [a, b])}
                  {side(b, exercise, bLines, [a, b])}
                </div>
              )}
            />
          ))}
          {pairs.length === MOST_PAIRS && <p>{SIMILAR_WORDS.more}</p>}
          <h3>{SIMILAR_WORDS.published}</h3>
          <p>
            {published.length === 0
              ? "Nobody's work stands out as like it."
              : "Anyone can read the solutions, and a student who follows the hints may write the same."}
          </p>
          {results.lab.exercises.map(({ id }) => copiesOf(id))}
        </div>
      )}
    </>
  );
}

export function Similar({ isShown, ...props }: Props & { isShown: boolean }): JSX.Element | null {
  const { found, retry } = useSimilarity(props.results, props.packs, isShown);
  if (!isShown) return null;
  return (
    <>
      <p class="lab-notice">{SIMILAR_WORDS.caution}</p>
      <p aria-live="polite">
        {found === undefined && "Comparing everyone's work…"}
        {found instanceof Error && `The comparison could not finish. ${found.message}`}
      </p>
      {found instanceof Error && <Button onClick={retry}>Try again</Button>}
      {found && !(found instanceof Error) && <Leads {...props} found={found} />}
    </>
  );
}
