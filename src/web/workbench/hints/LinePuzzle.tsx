import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { SolvedPack } from "../../../core/exercises/pack.ts";
import { puzzleJudge, puzzleOf } from "../../../core/lessons/activities/order/hintPuzzle.ts";
import type { Step } from "../../../core/plans/steps.ts";
import { printSteps } from "../../../core/plans/text.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { Arrange } from "../activity/Arrange.tsx";
import { pageEngine } from "../activity/pageEngine.ts";
import { CodeBlock } from "./CodeBlock.tsx";

const MOST_UNFOLDED = 8;

interface Props {
  pack: SolvedPack;
  placed: readonly Step[];
  onChange(placed: Step[]): void;
}

function Fixed({ lines, where }: { lines: Step[]; where: string }): JSX.Element | null {
  if (lines.length === 0) return null;
  const label = `Already in place ${where}`;
  return (
    <details class="hints-part" open={lines.length <= MOST_UNFOLDED}>
      <summary class="hints-label">
        {label}: {counted(lines.length, "line")}
      </summary>
      <CodeBlock label={label} source={printSteps(lines)} />
    </details>
  );
}

export function LinePuzzle({ pack, placed, onChange }: Props): JSX.Element | null {
  const { value: puzzle } = useLoaded(() => puzzleOf(pack), pack);
  const [isSolved, setSolved] = useState(false);
  if (!puzzle) return null;
  return (
    <>
      <Fixed lines={puzzle.above} where="above" />
      <Arrange
        lines={puzzle.offered}
        isCode
        placed={placed}
        judge={puzzleJudge(puzzle, pack.id, pageEngine)}
        onChange={onChange}
        onPass={() => setSolved(true)}
      />
      {isSolved && <p class="hints-part">Now go back to the editor, and write it in your own way.</p>}
      <Fixed lines={puzzle.below} where="below" />
    </>
  );
}
