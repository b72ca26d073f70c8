import type { JSX } from "preact";
import { stepsIn } from "../../../core/sandbox/steps.ts";
import type { Usage } from "../exerciseView.ts";
import { type GoToLine, LineLink } from "../LineLink.tsx";
import { Original } from "../Original.tsx";
import { clipped } from "./Lines.tsx";
import type { SessionState } from "./session.ts";

interface Props {
  state: Pick<SessionState, "entries" | "ending" | "replay" | "note">;
  usage?: Usage;
  onLine?: GoToLine;
}

function HowToCall({ usage }: { usage: Usage }): JSX.Element {
  const when = usage.isClass
    ? "A class does its work only when you make an object of it, and call that object's methods."
    : "A function does its work only when it is called.";
  return (
    <div class="wb-aside">
      Nothing was printed. {when} To try {usage.functionName}, add this line at the bottom
      {usage.needsValues && ", with values of your own in place of the names in brackets"}:
      <code class="wb-example">{usage.line}</code>
      Or press Check, and the tests will call it for you.
    </div>
  );
}

/** Says how a run ended, under its output. */
export function RunOutcome({
  state: { ending, entries, replay, note },
  usage,
  onLine,
}: Props): JSX.Element | null {
  if (ending?.kind === "interrupted") return <div class="wb-aside">You stopped the program.</div>;
  if (ending?.kind === "stopped") {
    const { line, message, original } = ending.problem;
    return (
      <div class="wb-problem">
        <LineLink line={line} onLine={onLine} />
        {clipped(message)}
        <Original text={original} />
      </div>
    );
  }
  if (ending?.kind !== "finished") return null;
  if (replay?.call) {
    const returned = ending.returned ?? "undefined";
    const last = stepsIn(replay.call.args)?.at(-1);
    if (last?.kind === "new") return <div class="wb-aside">The object was made.</div>;
    return (
      <div class="wb-aside">
        {last?.name ?? replay.call.name} {last?.kind === "field" ? "holds" : "returned"}{" "}
        {returned === "undefined" ? "nothing." : <code>{clipped(returned)}</code>}
      </div>
    );
  }
  if (entries.length > 0) return <div class="wb-aside">The program has finished.</div>;
  if (usage) return <HowToCall usage={usage} />;
  return (
    <div class="wb-aside">
      {note ?? "The program finished without printing anything. Print with console.log."}
    </div>
  );
}
