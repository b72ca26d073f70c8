import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, Ask, onMark, Says } from "./Controls.tsx";
import { anyOf } from "./chance.ts";
import { Picture, type PictureProps, usePlayed } from "./Picture.tsx";
import {
  type Clued,
  cluesFor,
  DIGITS,
  isGuess,
  MAX_GUESSES,
  SECRETS,
  secretsThatFit,
  turnAgainst,
} from "./rules/bagels.ts";
import { Suspect } from "./Suspect.tsx";

const MOST_TO_NAME = 8;

function newsOf(secret: string, turns: readonly Clued[], left: readonly string[]): string {
  const turn = turns.at(-1);
  if (!turn) return `There are ${SECRETS.length} ways to pick three different digits. Make a guess.`;
  if (turn.guess === secret) return `${secret}: You got it! You found it on guess ${turns.length}.`;
  const reply = `${turn.guess} gets ${turn.clues}.`;
  if (turns.length === MAX_GUESSES) return `${reply} That was your last guess. The answer was ${secret}.`;
  const gone = secretsThatFit(turns.slice(0, -1)).length - left.length;
  const named = left.length > MOST_TO_NAME ? "" : `: ${left.join(", ")}`;
  return `${reply} That rules out ${gone === 0 ? "nothing new" : gone} and leaves ${left.length}${named}.`;
}

/** Bagels, with every secret that still fits the clues in view. */
export function SecretsLeft({ saveAs }: PictureProps): JSX.Element {
  const [isPlayed, markPlayed] = usePlayed(saveAs);
  const [secret, setSecret] = useState(() => anyOf(SECRETS));
  const [turns, setTurns] = useState<readonly Clued[]>([]);
  const [suspect, setSuspect] = useState("");
  const [isRefused, setRefused] = useState(false);
  const left = secretsThatFit(turns);
  const isOver = turns.at(-1)?.guess === secret || turns.length === MAX_GUESSES;

  function answer(guess: string): void {
    markPlayed();
    setRefused(!isGuess(guess));
    if (!isGuess(guess)) return;
    const clues = cluesFor(guess, secret);
    setTurns([...turns, { guess, clues }]);
    const ruledOut = left.filter((other) => other !== guess && cluesFor(guess, other) !== clues);
    if (ruledOut.length > 0) setSuspect(anyOf(ruledOut));
  }
  function restart(): void {
    setSecret(anyOf(SECRETS));
    setTurns([]);
    setSuspect("");
    setRefused(false);
  }
  function stateOf(other: string): string {
    const against = turnAgainst(other, turns);
    if (against === -1) return "in";
    return against === turns.length - 1 ? "just-out" : "out";
  }

  return (
    <Picture
      title="The secrets left"
      task="Each dot could be the secret. See how many fit the clues."
      isPlayed={isPlayed}
    >
      <div class="pic-controls">
        <Ask label="Your guess" action="Guess" isNumeric isClosed={isOver} onAnswer={answer} />
        <Action isOff={isOver} onPress={() => answer(anyOf(left))}>
          Guess one that fits
        </Action>
        <Action onPress={restart}>New secret</Action>
      </div>
      <Says>
        {isRefused
          ? "A guess is exactly three digits. That one was not counted."
          : newsOf(secret, turns, left)}
      </Says>
      <div class="secrets-field" aria-hidden="true" onClick={onMark(setSuspect)}>
        {DIGITS.map((digit) => (
          <div key={digit}>
            <b>{digit}__</b>
            {SECRETS.filter((other) => other.startsWith(digit)).map((other) => (
              <i
                key={other}
                title={other}
                data-mark={other}
                data-state={stateOf(other)}
                data-picked={other === suspect || undefined}
              />
            ))}
          </div>
        ))}
      </div>
      <p class="secrets-key pic-small" aria-hidden="true">
        <span>
          <i data-state="in" />{" "}
          <b>
            {left.length} of {SECRETS.length}
          </b>{" "}
          {left.length === 1 ? "fits" : "fit"}
        </span>
        <span>
          <i data-state="just-out" /> just ruled out
        </span>
        <span>
          <i data-state="out" /> earlier
        </span>
      </p>
      <Suspect suspect={suspect} turns={turns} onChange={setSuspect} />
    </Picture>
  );
}
