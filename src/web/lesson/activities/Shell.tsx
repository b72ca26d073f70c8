import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { straightenQuotes } from "../../../core/lessons/activities/quotes.ts";
import { evaluate, type ShellLine, shownName, typeOf } from "../../../core/lessons/activities/shell.ts";
import { ROWS, type Saved } from "../../../core/work/table.ts";
import { useWarmUp } from "../../engine/useWarmUp.ts";
import { Waiting } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { useJob } from "../../ui/useJob.ts";
import { VERBATIM } from "../../ui/verbatim.ts";
import { ActivityFrame, ActivityReply, InlineCode } from "../../workbench/activity/Frame.tsx";
import { pageEngine } from "../../workbench/activity/pageEngine.ts";
import { useSaved } from "../../workbench/activity/saved.ts";
import { Original } from "../../workbench/Original.tsx";

interface Props {
  saveAs: string;
  suggestions: string[];
}

const FRESH: Saved<"shell"> = { seed: 0, lines: [], done: false };
const MOST_LINES = 200;

const hasTried = (lines: ShellLine[], suggestion: string): boolean =>
  lines.some(({ source }) => source.replace(/[\s;]/g, "") === suggestion.replace(/[\s;]/g, ""));

function Exchange({ line }: { line: ShellLine }): JSX.Element {
  const { source, printed, value, error, original } = line;
  const name = shownName(line);
  return (
    <div class="shell-exchange">
      <div class="wb-line shell-typed">{source}</div>
      {printed.length > 0 && <div class="wb-line">{printed.join("\n")}</div>}
      {value && (
        <div class="wb-line">
          {name && <span class="shell-aside">{name} is </span>}
          <samp>{value}</samp> <span class="shell-type">{typeOf(value)}</span>
        </div>
      )}
      {error && (
        <div class="wb-problem">
          {error}
          <Original text={original} />
        </div>
      )}
    </div>
  );
}

/** Type an expression and see its value. Variables last from line to line. */
export function Shell({ saveAs, suggestions }: Props): JSX.Element {
  const [saved, save, latest] = useSaved(ROWS.shell, saveAs, FRESH);
  const { lines, done } = saved;
  const [typed, setTyped] = useState("");
  /** How far back the arrow keys have gone, and what was being typed before they did. */
  const recall = useRef({ back: 0, draft: "" });
  const log = useRef<HTMLDivElement>(null);
  const job = useJob();
  useWarmUp("stripper");
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.length]);

  function enter(source: string): void {
    job.start(async () => {
      const before = latest();
      if (before.lines.length >= MOST_LINES)
        throw new Error("This shell is full. Press Start again to empty it.");
      const seed = before.lines.length > 0 ? before.seed : Math.floor(Math.random() * 2 ** 31);
      const after = [...before.lines, await evaluate(pageEngine, before.lines, source, seed)];
      save({ seed, lines: after, done: before.done || suggestions.every((one) => hasTried(after, one)) });
    });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim() === "") return;
    enter(straightenQuotes(typed.trim()));
    setTyped("");
    recall.current.back = 0;
  }

  function browse(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const draft = recall.current.back === 0 ? typed : recall.current.draft;
    const back = Math.min(lines.length, Math.max(0, recall.current.back + step));
    recall.current = { back, draft };
    setTyped(lines[lines.length - back]?.source ?? draft);
  }

  const task =
    suggestions.length > 0 ? "Try each of these, then some of your own." : "Try anything you like.";
  return (
    <ActivityFrame kind="Shell" task={`${task} Guess the value before you look.`} isDone={done}>
      <div class="shell-suggestions">
        {suggestions.map((suggestion) => (
          <Button key={suggestion} onClick={() => enter(suggestion)}>
            <InlineCode source={suggestion} />
            <span class="shell-tried" data-tried={hasTried(lines, suggestion)}>
              <span class="visually-hidden">tried</span>
            </span>
          </Button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="wb-console shell-log" role="log" aria-label="Lines and their values" tabIndex={0} ref={log}>
        {lines.length === 0 && <div class="wb-aside">Each line and its value will appear here.</div>}
        {lines.map((line, index) => (
          <Exchange key={index} line={line} />
        ))}
        {job.isBusy && <Waiting />}
      </div>
      <form class="wb-toolbar shell-form" onSubmit={submit}>
        <input
          {...VERBATIM}
          class="activity-field text-box"
          aria-label="Expression"
          data-symbols
          placeholder="Type a line of your own"
          enterkeyhint="go"
          maxLength={400}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={browse}
        />
        <Button type="submit" isPrimary>
          Enter
        </Button>
        <Button isQuiet onClick={() => job.start(async () => save({ lines: [] }))}>
          Start again
        </Button>
      </form>
      <ActivityReply remark={job.problem ? { tone: "fail", detail: job.problem } : undefined} />
    </ActivityFrame>
  );
}
