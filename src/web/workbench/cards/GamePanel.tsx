import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { Retry, Starting } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { AnswerForm } from "../console/AnswerForm.tsx";
import { Lines } from "../console/Lines.tsx";
import { MomentControls } from "./MomentControls.tsx";
import { nextTimeOf } from "./moments.ts";
import { Story } from "./Story.tsx";
import type { Playing } from "./usePlaying.ts";

/** What the check said of a game that a test played. */
export interface Complaint {
  message: string;
  /** The step that it marked: its index, and its number. */
  step?: { index: number; number: string };
}

interface Props {
  deck: Deck;
  playing: Playing;
  complaint?: Complaint;
  onClose(): void;
}

function GameConsole({ playing }: Pick<Props, "playing">): JSX.Element {
  const { session, game, moment, at } = playing;
  const { busy, ending } = session.state() ?? {};
  const screen = useRef<HTMLElement>(null);
  const entries = game?.entries.slice(0, moment?.shown) ?? [];
  const isAsking = moment?.end === "waiting";
  // This is read during the render, before the input is removed and takes the focus with it.
  const hadFocus = screen.current?.contains(document.activeElement) === true;
  useLayoutEffect(() => {
    screen.current?.scrollTo(0, screen.current.scrollHeight);
    if (hadFocus && !isAsking && at === undefined) screen.current?.focus({ preventScroll: true });
  }, [moment]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="wb-console" aria-label="Console" tabIndex={0} ref={screen}>
      <div role="log" aria-label="Output">
        <Lines entries={isAsking ? entries.slice(0, -1) : entries} />
        {moment?.end && !isAsking && at === undefined && (
          <div class={moment.end === "stuck" ? "wb-problem" : "wb-aside"}>{moment.story}</div>
        )}
        {moment && entries.length === 0 && at !== undefined && (
          <div class="wb-aside">The player has seen nothing yet.</div>
        )}
      </div>
      {isAsking && <AnswerForm entries={entries} takesFocus={at === undefined} onAnswer={session.answer} />}
      {busy && !game && <Starting />}
      {ending?.kind === "failed" && <Retry message={ending.message} onRetry={session.retry} />}
    </section>
  );
}

/** The game that a plan plays, whole or one step at a time. */
export function GamePanel({ deck, playing, complaint, onClose }: Props): JSX.Element {
  const { game, at, session } = playing;
  const marked = complaint?.step;
  return (
    <section class="cards-game" aria-label="Game">
      <div class="cards-game-bar">
        <strong>
          {at === undefined
            ? "Your plan is playing"
            : complaint
              ? "The game that went wrong"
              : "One step at a time"}
        </strong>
        <Button isQuiet aria-keyshortcuts="Escape" onClick={onClose}>
          Close
        </Button>
      </div>
      {complaint && (
        <details class="cards-complaint">
          <summary>What went wrong</summary>
          <Story message={complaint.message} />
        </details>
      )}
      {marked && game?.moments.some(({ step }) => step === marked.index) && (
        <p class="cards-skip">
          <button
            type="button"
            class="wb-link"
            onClick={() => playing.goTo(nextTimeOf(marked.index, game.moments, at))}
          >
            Jump to step {marked.number}
          </button>
        </p>
      )}
      {game && at !== undefined && (
        <MomentControls deck={deck} moments={game.moments} at={at} onGoTo={playing.goTo} />
      )}
      <GameConsole key={session.state()?.number} playing={playing} />
    </section>
  );
}
