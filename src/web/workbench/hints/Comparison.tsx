import type { JSX } from "preact";
import { CodeBlock } from "./CodeBlock.tsx";

export function Comparison({ theirs, ours }: { theirs: string; ours: string }): JSX.Element {
  return (
    <div class="hints-part">
      <p>Both of these pass. Which do you find easier to read, and why?</p>
      <div class="hints-pair">
        {Object.entries({ "Your solution": theirs, "Our solution": ours }).map(([label, source]) => (
          <div key={label}>
            <strong class="hints-label">{label}</strong>
            <CodeBlock label={label} source={source} />
          </div>
        ))}
      </div>
    </div>
  );
}
