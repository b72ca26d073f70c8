import type { JSX } from "preact";
import { listed } from "../../../core/base/words.ts";
import type { CaseTurn } from "../../../core/checks/cases/case.ts";
import { Tick } from "../../ui/Tick.tsx";
import { WordPicker } from "./WordPicker.tsx";

function ruleOf({ says = [], lines, anyOrder }: CaseTurn, isAnyOrder: boolean): string {
  if (lines) return "A student's program must print these very lines.";
  if (says.length === 0) return "Any wording passes here.";
  const phrases = says.map((phrase) => `“${phrase}”`);
  const isFree = (anyOrder || isAnyOrder) && says.length > 1;
  return `A student's program must say ${isFree ? `${listed(phrases)}, in any order` : phrases.join(", then ")}.`;
}

interface Props {
  turn: CaseTurn;
  /** The exercise lets every turn's phrases come in any order. */
  isAnyOrder: boolean;
  printed: string[];
  onChoose(turn: CaseTurn): void;
  onExact(lines: string[] | undefined): void;
}

/** An answer, what the solution then showed, and what matters in it. */
export function Turn({ turn, isAnyOrder, printed, onChoose, onExact }: Props): JSX.Element {
  const { answer, shown = "", says = [], lines } = turn;
  return (
    <>
      {answer !== undefined && (
        <p class="lab-small">
          {answer === "" ? (
            "After just pressing Enter"
          ) : (
            <>
              After typing <kbd>{answer}</kbd>
            </>
          )}
        </p>
      )}
      {(shown.trim() !== "" || says.length > 0 || lines) && (
        <div class="write-turn">
          {lines ? (
            <div class="write-shown write-exact">{lines.join("\n")}</div>
          ) : (
            <WordPicker shown={shown} says={says} onPick={(says) => onChoose({ ...turn, says })} />
          )}
          <div class="write-rule cluster">
            <p aria-live="polite">{ruleOf(turn, isAnyOrder)}</p>
            {says.length > 1 && !isAnyOrder && (
              <Tick
                isOn={turn.anyOrder}
                onChange={(isOn) => onChoose({ ...turn, anyOrder: isOn || undefined })}
              >
                In any order
              </Tick>
            )}
            {printed.length > 0 && (
              <Tick isOn={lines !== undefined} onChange={(isOn) => onExact(isOn ? printed : undefined)}>
                Exact lines
              </Tick>
            )}
          </div>
        </div>
      )}
    </>
  );
}
