import type { JSX } from "preact";
import type { SolvedPack } from "../../../core/exercises/pack.ts";
import { SolutionBlock } from "./SolutionBlock.tsx";

export function Comparison({ theirs, pack }: { theirs: string; pack: SolvedPack }): JSX.Element {
  return (
    <div class="hints-part">
      <p>Both of these pass. Which do you find easier to read, and why?</p>
      <div class="hints-pair">
        {Object.entries({ "Your solution": theirs, "Our solution": pack.solution.source }).map(
          ([label, source]) => (
            <div key={label}>
              <strong class="hints-label">{label}</strong>
              <SolutionBlock pack={pack} label={label} source={source} />
            </div>
          ),
        )}
      </div>
    </div>
  );
}
