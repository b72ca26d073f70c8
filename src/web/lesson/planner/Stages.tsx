import type { JSX, Ref } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";

export type Stage = "design" | "game";

interface Props {
  stage: Stage;
  /** The code that passed each stage. */
  passed: Partial<Record<Stage, string>>;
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

const TO_DO = {
  design:
    "Write your steps in the plan, and make some of them functions. Check design tells you what is missing.",
  game: "Write one function at a time. The plan shows whether its examples pass. Check game tests the whole game.",
};

function adviceFor(stage: Stage, passed: string | undefined, source: string): string {
  if (passed === undefined) return TO_DO[stage];
  const news = `${passed === source ? "Your" : "An earlier version of your"} ${stage} has passed.`;
  return stage === "game" ? news : `${news} Next, build the game. Your plan and code stay as they are.`;
}

/** Says, beside the verdict, what to do next. */
export function NextStep({ stage, passed, source, onChoose }: Props & { source: string }): JSX.Element {
  const isDesign = stage === "design";
  const isNext = isDesign && passed.design !== undefined;
  return (
    <p class="wb-notice stages-next">
      <span>
        <strong>Stage {isDesign ? 1 : 2} of 2.</strong> {adviceFor(stage, passed[stage], source)}
      </span>
      <Button isPrimary={isNext} isQuiet={!isNext} onClick={() => onChoose(isDesign ? "game" : "design")}>
        {isDesign ? `${isNext ? "Go on" : "Skip"} to the game` : "Back to the design"}
      </Button>
    </p>
  );
}
