import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TestResult } from "../../../core/checks/report.ts";
import { lazy } from "../../engine/lazy.tsx";
import { useWarmUp } from "../../engine/useWarmUp.ts";
import { openDraft } from "../../storage/draft.ts";
import { LESSON, passedSource, recordPass } from "../../storage/progress.ts";
import { StorageNotice } from "../../storage/StorageNotice.tsx";
import { Button } from "../../ui/Button.tsx";
import { Help } from "../hints/Help.tsx";
import { PlanListing } from "../hints/PlanListing.tsx";
import { Outliner } from "../outliner/Outliner.tsx";
import { Panes } from "../Panes.tsx";
import { failingLine, useCheck } from "../results/useCheck.ts";
import { Verdict } from "../results/Verdict.tsx";
import { type Actions, Toolbar } from "../Toolbar.tsx";
import type { WorkbenchProps } from "../Workbench.tsx";
import benchStyles from "./bench.css?inline";
import { type Complaint, GamePanel } from "./GamePanel.tsx";
import gameStyles from "./game.css?inline";
import kindStyles from "./kinds.css?inline";
import type { Destination } from "./Skeleton.tsx";
import { extrasOf, type Highlight } from "./stepExtras.tsx";
import { Tray } from "./Tray.tsx";
import { useCardPlan } from "./useCardPlan.ts";
import { type PlanPack, usePlaying } from "./usePlaying.ts";

const History = lazy(async () => (await import("../History.tsx")).History);
const PlanResults = lazy(async () => (await import("./PlanResults.tsx")).PlanResults);
const Skeleton = lazy(async () => (await import("./Skeleton.tsx")).Skeleton);

export interface CardBenchProps extends WorkbenchProps {
  /** Where the plan's game is written, when that is not in the lessons. */
  destinationOf?(game: string): Destination | undefined;
}

/** An exercise whose answer is a plan of cards: to make, play, step through and check. */
export function CardBench(props: CardBenchProps & { pack: PlanPack }): JSX.Element {
  const { exercise, pack, place = LESSON, hints = true, onVerdict } = props;
  const { id, starter, deck, game } = pack;
  const draft = useMemo(() => openDraft(place, id, starter), [place, id, starter]);
  const source = draft.source();
  const { outlining, steps, stepAt } = useCardPlan(draft, pack);
  const playing = usePlaying(pack, source);
  const [complaint, setComplaint] = useState<Complaint>();
  const [showsHistory, setShowsHistory] = useState(false);
  const [beforeReset, setBeforeReset] = useState<string>();
  const opener = useRef<Element | null>(null);
  const stage = useRef<HTMLDivElement>(null);
  const checking = useCheck(exercise, (checked, report) => {
    const passed = report.verdict === "pass";
    draft.addVersion(checked, passed ? "passed" : "checked");
    if (passed) recordPass(place, id, checked);
    onVerdict?.(checked, report);
  });
  useWarmUp("checker", id);
  const { state } = checking;
  const showsGame = playing.isOpen && !playing.refusal;

  function play(isStepping: boolean, test?: TestResult): void {
    opener.current = document.activeElement;
    checking.stop();
    setShowsHistory(false);
    const step = stepAt(test?.line);
    const isCurrent = test && state.phase === "done" && state.source === source;
    setComplaint(
      isCurrent
        ? { message: test.message, step: step && { index: steps.indexOf(step), number: step.number } }
        : undefined,
    );
    playing.start(isStepping, test?.replay);
  }
  function closeGame(): void {
    playing.close();
    // What opened the game may be hidden until the game has gone.
    requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  }
  function check(): void {
    playing.close();
    setShowsHistory(false);
    checking.start(source);
  }
  function reset(): void {
    if (source === starter) return;
    checking.clear();
    setBeforeReset(source);
    draft.replace(starter, "reset");
  }
  function restore(earlier: string): void {
    draft.replace(earlier, "restore");
    setShowsHistory(false);
    outlining.focus(undefined);
  }
  const actions: Actions = {
    run: () => play(false),
    check,
    // A game that has been played can be watched again.
    step: () => (showsGame && playing.at === undefined ? playing.goTo(0) : play(true)),
    stop: showsGame ? closeGame : state.phase === "checking" ? checking.stop : undefined,
    reset,
  };

  function highlightOf(): Highlight | undefined {
    const { moment, refusal } = playing;
    if (!showsGame) {
      const step = stepAt(refusal ? refusal.line : failingLine(state, source));
      return step && { id: step.id, state: "faulty", words: "look here" };
    }
    const step = steps[moment?.step ?? -1];
    if (!step || !moment) return undefined;
    if (moment.end === "stuck") return { id: step.id, state: "faulty", words: "stopped here" };
    const answer = moment.answer === undefined ? undefined : moment.answer ? "yes" : "no";
    return { id: step.id, state: "lit", words: moment.end === "waiting" ? "asking" : answer };
  }
  const highlight = highlightOf();
  useLayoutEffect(() => {
    outlining.root.current?.querySelector("li[data-state]")?.scrollIntoView({ block: "nearest" });
  }, [highlight?.id, playing.moment, state.phase]);
  // The side may have been scrolled for what it showed before.
  useLayoutEffect(() => stage.current?.parentElement?.scrollTo(0, 0), [showsGame, showsHistory, state.phase]);

  const passed = passedSource(id, place);
  // Until there is something to say, the tray has the room.
  const isQuiet = state.phase === "idle" && passed === undefined;
  const editor = (
    <>
      <Outliner
        outlining={outlining}
        isReady
        isSentenceFixed
        extrasOf={(step, isActive) =>
          extrasOf(step.id, steps, deck, { isActive, levels: outlining.levels, highlight })
        }
      />
      {hints && (
        // Our plan does not open by itself after a pass: the way on is the learner's own.
        <Help
          offers={exercise.offers}
          exercise={id}
          place={place}
          isReady
          passed={passed}
          hasJustPassed={false}
        />
      )}
    </>
  );
  const notices = (
    <>
      {playing.refusal && <p class="wb-notice">{playing.refusal.message}</p>}
      {source === starter &&
        beforeReset !== undefined &&
        draft.versions().some((version) => version.source === beforeReset) && (
          <p class="wb-notice">
            <span>The starting plan is back.</span>
            <button type="button" class="wb-link" onClick={() => restore(beforeReset)}>
              Bring my plan back
            </button>
          </p>
        )}
    </>
  );

  return (
    <div class="cards" data-playing={showsGame}>
      {/* Imported as stylesheets, these would be hoisted into every lesson page. */}
      <style>{kindStyles + benchStyles + gameStyles}</style>
      <Panes
        label={`Workbench: ${exercise.title}`}
        actions={actions}
        offersFullWindow
        editor={editor}
        editorName="Plan"
        notices={notices}
        toolbar={
          <Toolbar actions={actions} isReady runName="Play">
            <Button isQuiet aria-expanded={showsHistory} onClick={() => setShowsHistory(!showsHistory)}>
              History
            </Button>
          </Toolbar>
        }
      >
        <StorageNotice />
        {showsHistory && (
          <History
            noun="plan"
            versions={draft.versions()}
            current={source}
            onRestore={restore}
            show={(text) => <PlanListing label="An earlier plan" source={text} deck={deck} />}
          />
        )}
        <div class="cards-stage" ref={stage} aria-live="polite">
          {showsGame && <GamePanel deck={deck} playing={playing} complaint={complaint} onClose={closeGame} />}
        </div>
        <div class={isQuiet ? "visually-hidden" : "cards-verdict"} hidden={showsGame || showsHistory}>
          <Verdict
            noun="plan"
            state={state}
            source={source}
            hasPassed={passed !== undefined}
            onRetry={check}
          />
          {state.phase === "done" && (
            <PlanResults
              result={state}
              source={source}
              onWatch={(test) => play(true, test)}
              onStep={(line) => outlining.focus(stepAt(line)?.id)}
            />
          )}
          {passed === source && (
            <Skeleton deck={deck} source={source} game={game} destination={props.destinationOf?.(game)} />
          )}
        </div>
        {!showsGame && !showsHistory && <Tray deck={deck} steps={steps} outlining={outlining} />}
      </Panes>
    </div>
  );
}
