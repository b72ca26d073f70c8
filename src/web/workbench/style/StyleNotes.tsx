import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import { declarationsOf, functionNameOf } from "../../../core/exercises/pack.ts";
import { GUIDE } from "../../../core/feedback/style/guide.ts";
import type { StyleFinding } from "../../../core/feedback/style/types.ts";
import { askLanguage } from "../../engine/language/client.ts";
import { fetchPack } from "../../engine/packs.ts";
import { href } from "../../ui/href.ts";
import { type GoToLine, LineLink } from "../LineLink.tsx";
import { withCode } from "../withCode.tsx";
import "./style.css";

export async function styleOf(
  exercise: string,
  source: string,
  isPractice: boolean,
): Promise<StyleFinding[] | undefined> {
  const pack = await fetchPack(exercise);
  const { helpers, kind, task, starter } = pack;
  const functionName = functionNameOf(pack);
  return askLanguage((service) =>
    service.style(source, declarationsOf(helpers), { functionName, kind, task, starter, isPractice }),
  );
}

interface Props {
  /** Undefined for a file that passed a limit. */
  findings: readonly StyleFinding[] | undefined;
  hasPassed: boolean;
  onLine?: GoToLine;
}

/** Making it work comes first, so the notes are folded away until it does. */
export function StyleNotes({ findings, hasPassed, onLine }: Props): JSX.Element | null {
  if (!findings?.length) {
    return hasPassed ? (
      <p class="wb-remark">
        <strong>Style:</strong>{" "}
        {findings ? "nothing to tidy." : "not checked, because that took too much work."}
      </p>
    ) : null;
  }
  return (
    <details class="wb-remark wb-style" open={hasPassed}>
      <summary>
        <strong>Style:</strong> {counted(findings.length, "thing")} to tidy
        {hasPassed ? ". Your code passes either way." : ", once it works."}
      </summary>
      <ul aria-label="Style">
        {findings.map(({ rule, line, message }) => (
          <li key={rule}>
            <LineLink line={line} onLine={onLine} />
            {withCode(message)}{" "}
            <a class="wb-style-guide" href={`${href("/style/")}#${rule}`}>
              Guide: {GUIDE[rule].title}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
