import type { JSX } from "preact";
import { decimalPlaces, findNumbers } from "../../../core/checks/text/numbers.ts";
import { Tick } from "../../ui/Tick.tsx";
import type { InlineFormProps } from "./drafts.ts";

/** The choices that hold for every case. Each is offered once some case gives it a meaning. */
export function Rules({ inline, change }: InlineFormProps): JSX.Element {
  const { cases, anyOrder, sameDecimals, keepsArguments } = inline;
  const picked = cases.flatMap(({ recorded }) => recorded.turns?.map(({ says = [] }) => says) ?? []);
  const decimals = findNumbers(picked.flat().join("\n")).filter(decimalPlaces);
  const example = (decimals.find(({ digits }) => digits.endsWith("0")) ?? decimals[0])?.digits ?? "7.50";
  const alike = example.endsWith("0") ? String(Number(example)) : `${example}0`;
  return (
    <>
      {(anyOrder || picked.some((says) => says.length > 1)) && (
        <div class="write-stack">
          <Tick isOn={anyOrder} onChange={(isOn) => change({ anyOrder: isOn })}>
            In every case, the phrases may come in any order
          </Tick>
          <p class="lab-small" aria-live="polite">
            {anyOrder
              ? "A reply passes with its phrases in any order. Words that you pressed side by side are one phrase, and must stay together."
              : "A reply fails if its phrases come in another order than yours, unless you tick “In any order” beside it."}
          </p>
        </div>
      )}
      {(sameDecimals || decimals.length > 0) && (
        <div class="write-stack">
          <Tick isOn={sameDecimals} onChange={(isOn) => change({ sameDecimals: isOn })}>
            Numbers need as many decimal places as yours, as prices do
          </Tick>
          <p class="lab-small" aria-live="polite">
            {sameDecimals
              ? `Where you print ${example}, a student's ${alike} fails. Say in your task how many places you want.`
              : `Where you print ${example}, a student's ${alike} passes too, since it has the same value.`}
          </p>
        </div>
      )}
      {inline.kind === "function" && (keepsArguments || cases.some(({ call }) => /[[{]/.test(call))) && (
        <Tick isOn={keepsArguments} onChange={(isOn) => change({ keepsArguments: isOn })}>
          The function must not change the arrays and objects that it is given
        </Tick>
      )}
    </>
  );
}
