import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, Ask, onMark, Says } from "./Controls.tsx";
import { anyOf } from "./chance.ts";
import { Picture, type PictureProps, usePlayed } from "./Picture.tsx";
import {
  guessIn,
  HIGHEST,
  holds,
  isOver,
  isWon,
  LOWEST,
  MAX_GUESSES,
  middleOf,
  numbersIn,
  type Range,
  type RangeGame,
  type RangeTurn,
  rangeOf,
  sizeOf,
  WHOLE_RANGE,
  withGuess,
} from "./rules/range.ts";

const NUMBERS = numbersIn(WHOLE_RANGE);
const newGame = (): RangeGame => ({ secret: anyOf(NUMBERS), turns: [] });

function newsOf(game: RangeGame): string {
  const turn = game.turns.at(-1);
  if (!turn) return `The secret is one of these ${NUMBERS.length} numbers. Type a guess, or pick a number.`;
  const { guess, hint, before, after } = turn;
  if (isWon(game)) return `${guess}: ${hint} You found it on guess ${game.turns.length} of ${MAX_GUESSES}.`;
  const reply = `${guess} is ${hint.toLowerCase()}.`;
  if (isOver(game)) return `${reply} That was your last guess. The number was ${game.secret}.`;
  const gone = sizeOf(before) - sizeOf(after);
  const left =
    sizeOf(after) === 1 ? `only ${after.low}` : `${sizeOf(after)}, from ${after.low} to ${after.high}`;
  if (gone === 0) return `${reply} You knew that already, so it still leaves ${left}.`;
  return `${reply} That rules out ${gone} and leaves ${left}.`;
}

/** Guess the Number, with the numbers that could still be the secret in view. */
export function RangePicture({ saveAs }: PictureProps): JSX.Element {
  const [isPlayed, markPlayed] = usePlayed(saveAs);
  const [game, setGame] = useState(newGame);
  const [isRefused, setRefused] = useState(false);
  const middle = middleOf(rangeOf(game));

  function show(next: RangeGame): void {
    setRefused(false);
    setGame(next);
  }
  function answer(text: string): void {
    if (isOver(game)) return;
    const guess = guessIn(text);
    if (guess === undefined) setRefused(true);
    else show(withGuess(game, guess));
    markPlayed();
  }

  return (
    <Picture title="The numbers left" task="Guess, and watch the range narrow." isPlayed={isPlayed}>
      <div class="pic-controls">
        <Ask label="Your guess" action="Guess" isNumeric isClosed={isOver(game)} onAnswer={answer} />
        <Action isOff={isOver(game)} onPress={() => answer(String(middle))}>
          Guess the middle
        </Action>
        <Action onPress={() => show(newGame())}>New secret</Action>
      </div>
      <Says>
        {isRefused
          ? `A guess is a whole number from ${LOWEST} to ${HIGHEST}. That one was not counted.`
          : newsOf(game)}
      </Says>
      <div class="range-numbers" aria-hidden="true" onClick={onMark(answer)}>
        {NUMBERS.map((number) => (
          <span key={number} data-mark={number} data-state={stateOf(number, game)}>
            {number}
          </span>
        ))}
      </div>
      <ol class="range-turns bare-list" aria-label="The numbers left after each guess">
        <li>
          <span>At the start</span> <Bar before={WHOLE_RANGE} after={WHOLE_RANGE} />{" "}
          <b>{NUMBERS.length} left</b>
        </li>
        {Array.from({ length: MAX_GUESSES }, (_, index) => (
          <TurnRow key={index} number={index + 1} turn={game.turns[index]} />
        ))}
      </ol>
    </Picture>
  );
}

function stateOf(number: number, game: RangeGame): string {
  if (isOver(game) && number === game.secret) return "secret";
  if (game.turns.some(({ guess }) => guess === number)) return "guessed";
  if (!holds(rangeOf(game), number)) return "out";
  return !isOver(game) && number === middleOf(rangeOf(game)) ? "middle" : "in";
}

function TurnRow({ number, turn }: { number: number; turn?: RangeTurn }): JSX.Element {
  if (!turn)
    return (
      <li class="range-unplayed" aria-hidden="true">
        <span>Guess {number}</span> <span class="range-bar" />
      </li>
    );
  return (
    <li data-found={turn.hint === "You got it!"}>
      <span>
        <b>{turn.guess}</b> {turn.hint}
      </span>{" "}
      <Bar {...turn} /> <b>{turn.hint === "You got it!" ? "found" : `${sizeOf(turn.after)} left`}</b>
    </li>
  );
}

function Bar({ before, after, guess }: { before: Range; after: Range; guess?: number }): JSX.Element {
  const style = {
    "--was-low": before.low,
    "--was-high": before.high,
    "--low": after.low,
    "--high": after.high,
  };
  return (
    <span class="range-bar" style={style}>
      <span class="range-was" />
      <span class="range-left" />
      {guess !== undefined && <span class="range-guess" style={{ "--at": guess }} />}
    </span>
  );
}
