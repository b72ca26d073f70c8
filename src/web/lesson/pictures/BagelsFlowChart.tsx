import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ROWS } from "../../../core/work/table.ts";
import { useSaved } from "../../workbench/activity/saved.ts";
import { Chart, ChartInWords, PathInWords } from "./Chart.tsx";
import { CompleteChart } from "./CompleteChart.tsx";
import { Action, Ask } from "./Controls.tsx";
import { anyOf } from "./chance.ts";
import type { BoxId } from "./flowLayout.ts";
import { Picture, type PictureProps, usePlayed } from "./Picture.tsx";
import { MAX_GUESSES, SECRETS } from "./rules/bagels.ts";
import { boxOf, type Flow, startFlow, withAnswer } from "./rules/flow.ts";
import { labelsFrom } from "./rules/gaps.ts";

const NOT_GUESSES = ["12", "1234", "abc", "4x6"];

/** What a player of the real game would see now. */
function replyIn({ path, turns, secret }: Flow): string {
  const visits = (id: BoxId): boolean => path.some(({ box }) => box === id);
  const turn = turns.at(-1);
  if (visits("end")) return "Thanks for playing!";
  if (visits("pick")) return "I have a secret. Guess it!";
  if (!turn || !visits("showClues")) return "Type exactly three digits.";
  return `${turn.guess}: ${turn.clues}${visits("showAnswer") ? `. It was ${secret}.` : ""}`;
}

/** The flow chart of Bagels. The learner completes it, and then plays the game on it. */
export function BagelsFlowChart({ saveAs }: PictureProps): JSX.Element {
  const [{ placed, done }, save] = useSaved(ROWS.order, saveAs, { placed: [], done: false });
  const [isPlayed, markPlayed] = usePlayed(saveAs);
  const [isJustDone, setJustDone] = useState(false);
  const praise = useRef<HTMLParagraphElement>(null);
  // The button that had the focus is gone, so the news takes it, and is read out.
  useEffect(() => praise.current?.focus(), [isJustDone]);

  function complete(): void {
    save({ done: true });
    setJustDone(true);
  }

  const task = done
    ? "Play Bagels, and follow each answer along the arrows."
    : "Put a label into each empty box, so that the chart keeps the rules of Bagels.";
  return (
    <Picture title="Flow chart" task={task} isPlayed={done && isPlayed}>
      {isJustDone && (
        <p class="pic-heading" tabIndex={-1} ref={praise}>
          Your chart is right: it kept the rules in all three example rounds. Now play on it.
        </p>
      )}
      {done ? (
        <PlayChart onPlay={markPlayed} />
      ) : (
        <CompleteChart
          labels={labelsFrom(placed)}
          onChange={(labels) => save({ placed: labels.map((text) => ({ text, depth: 0 })) })}
          onComplete={complete}
        />
      )}
    </Picture>
  );
}

/** Bagels, played on its own flow chart. */
function PlayChart({ onPlay }: { onPlay(): void }): JSX.Element {
  const [flow, setFlow] = useState(() => startFlow(anyOf(SECRETS)));
  // A new key replays the lighting, also when an answer takes the same path as the last.
  const [moves, setMoves] = useState(0);
  const box = boxOf(flow);

  function show(next: Flow): void {
    setFlow(next);
    setMoves(moves + 1);
    onPlay();
  }
  const answer = (text: string): void => show(withAnswer(flow, text, anyOf(SECRETS)));

  /** Buttons share keys from question to question, so the focus stays when "Win" turns into "Say no". */
  function shortcuts(): [key: string, label: string, press: () => void][] {
    if (box === "end") return [["b", "Start again", () => show(startFlow(anyOf(SECRETS)))]];
    if (box === "askAgain")
      return [
        ["a", "Say yes", () => answer("yes")],
        ["b", "Say no", () => answer("no")],
      ];
    return [
      ["a", "Miss", () => answer(anyOf(SECRETS.filter((secret) => secret !== flow.secret)))],
      ["b", "Win", () => answer(flow.secret)],
      ["c", "Mistype", () => answer(anyOf(NOT_GUESSES))],
    ];
  }

  return (
    <>
      <div class="flow">
        <div class="flow-controls">
          <Ask
            label={box === "askGuess" ? "Your guess" : "Play again?"}
            action="Enter"
            isClosed={box === "end"}
            onAnswer={answer}
          />
          <div class="pic-controls">
            <span class="pic-small">Or press</span>
            {shortcuts().map(([key, label, press]) => (
              <Action key={key} onPress={press}>
                {label}
              </Action>
            ))}
          </div>
          <p class="flow-reply">{replyIn(flow)}</p>
        </div>
        <Chart key={moves} path={flow.path} />
        <div class="flow-story">
          <PathInWords path={flow.path} />
          <p class="pic-heading">
            Guesses made: {flow.turns.length} of {MAX_GUESSES}
          </p>
          <ol class="flow-turns bare-list">
            {flow.turns.map(({ guess, clues }, turn) => (
              <li key={turn}>
                <code>{guess}</code> {clues}
              </li>
            ))}
          </ol>
        </div>
      </div>
      <ChartInWords />
    </>
  );
}
