import type { JSX, Ref } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";

export type Stage = "design" | "game";

interface Props {
  stage: Stage;
  passed: Record<Stage, boolean>;
  onChoose(stage: Stage): void;
}

const STAGES = [
  ["design", "1. Design it"],
  ["game", "2. Build it"],
] as const;

/** The two stages of one draft. The frame around it shows the task of the stage in `data-stage`. */
export function Stages(props: Props & { id: string; root: Ref<HTMLDivElement> }): JSX.Element {
  const { id, root, stage, passed, onChoose } = props;
  const isReady = useHydrated();
  return (
    <div class="stages" id={id} ref={root} data-stage={stage}>
      {STAGES.map(([one, name]) => (
        <button
          key={one}
          type="button"
          value={one}
          disabled={!isReady}
          aria-pressed={one === stage}
          onClick={() => onChoose(one)}
        >
          {name} {passed[one] && <small>✓ Passed</small>}
        </button>
      ))}
    </div>
  );
}

function adviceFor({ stage, passed }: Props): string {
  if (stage === "design") {
    return passed.design
      ? "Your design has passed. Next, build the game from it. Your plan and code stay as they are."
      : "Write your steps and your stubs, then press Check design.";
  }
  return passed.game
    ? "Your game has passed."
    : "Write one function at a time, and watch its examples in the plan. Then press Check game.";
}

/** Says, beside the verdict, what to do next. */
export function NextStep(props: Props): JSX.Element {
  const { stage, passed, onChoose } = props;
  const isDesign = stage === "design";
  const isNext = isDesign && passed.design;
  return (
    <p class="wb-notice stages-next">
      <span>
        <strong>Stage {isDesign ? 1 : 2} of 2.</strong> {adviceFor(props)}
      </span>
      <Button isPrimary={isNext} isQuiet={!isNext} onClick={() => onChoose(isDesign ? "game" : "design")}>
        {isDesign ? "Go on to the game" : "Back to the design"}
      </Button>
    </p>
  );
}
