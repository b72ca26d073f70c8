import type { JSX } from "preact";
import type { Role } from "../../../core/courses/cast.ts";
import type { ExerciseLink, GameView } from "../../../core/courses/planView.ts";
import { useProgress } from "../progress/useProgress.ts";

export function partsOf(game: GameView): ExerciseLink[] {
  return [...game.functions, game.main];
}

function nameOf(part: ExerciseLink): string {
  return part.functionName ?? "main program";
}

/** A staircase with one stair for each part of the game. A stair turns solid when its exercise passes. */
export function Tally({ game }: { game: GameView }): JSX.Element {
  const parts = partsOf(game);
  const { isPassed } = useProgress();
  const passed = parts.filter(({ id }) => isPassed(id)).length;
  const some = `${passed} of ${parts.length} ${parts.length === 1 ? "part" : "parts"} written`;
  return (
    <div class="plan-tally">
      <span class="plan-stairs" aria-hidden="true">
        {parts.map((part, index) => (
          <i
            key={part.id}
            data-yours={index < passed}
            style={{ height: `${(100 * (index + 1)) / parts.length}%` }}
          />
        ))}
      </span>
      <p>
        <b>Your game</b> <span>{passed === parts.length ? "You wrote all of it" : some}</span>
      </p>
    </div>
  );
}

/** Says whose code plays each part. `roles` is exact, and is known once the learner's files are compiled. */
export function Parts({ game, roles }: { game: GameView; roles?: readonly Role[] }): JSX.Element {
  const parts = partsOf(game);
  const { isPassed } = useProgress();
  return (
    <ul class="plan-parts bare-list" aria-label="Whose code is in the game">
      {parts.map((part) => {
        const role = roles?.find(({ id }) => id === part.id);
        const expected = isPassed(part.id) ? "learner" : "stand-in";
        const playedBy = role ? role.playedBy : expected;
        const copies = parts.filter(({ id }) => role?.copiesIn.includes(id)).map(nameOf);
        const isYours = playedBy === "learner" || (!playedBy && copies.length > 0);
        return (
          <li key={part.id} data-yours={isYours}>
            <a href={part.href}>{part.functionName ? <code>{part.functionName}</code> : nameOf(part)}</a>{" "}
            <b>{isYours ? "Yours" : playedBy ? "Stand-in" : "Not called"}</b>{" "}
            {copies.length > 0 && (
              <small>
                Your {copies.join(" and ")}{" "}
                {copies.length > 1 ? "have their own, and use those" : "has its own, and uses that"}.
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
