import type { JSX } from "preact";
import { type Clued, cluesFor, isGuess, SECRETS, secretsThatFit, turnAgainst } from "./rules/bagels.ts";

interface Props {
  /** What the learner picked or typed, which may not be a secret yet. */
  suspect: string;
  turns: readonly Clued[];
  onChange(suspect: string): void;
}

function verdictOn(suspect: string, turns: readonly Clued[]): string {
  if (!isGuess(suspect)) return "Pick a dot, or type three digits, to see why it is in or out.";
  if (!SECRETS.includes(suspect)) return "No. A secret never has the same digit twice.";
  const turn = turns[turnAgainst(suspect, turns)];
  if (turn)
    return `No. If it were, ${turn.guess} would have got “${cluesFor(turn.guess, suspect)}”, not “${turn.clues}”.`;
  return turns.length === 0
    ? "Yes. There are no clues yet to rule it out."
    : "Yes. It would have given every clue that you got.";
}

/** One possible secret, held against each guess so far. */
export function Suspect({ suspect, turns, onChange }: Props): JSX.Element {
  const isSecret = SECRETS.includes(suspect);
  return (
    <div class="secrets-why">
      <div>
        <label>
          Could the secret be{" "}
          <input
            type="text"
            class="text-box"
            inputMode="numeric"
            autocomplete="off"
            maxLength={3}
            value={suspect}
            onInput={(event) => onChange(event.currentTarget.value)}
          />{" "}
          ?
        </label>
        <p aria-live="polite">{verdictOn(suspect, turns)}</p>
      </div>
      {turns.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Guess</th>
              <th scope="col">It got</th>
              <th scope="col">{isSecret ? suspect : "It"} would give</th>
              <th scope="col">Left</th>
            </tr>
          </thead>
          <tbody>
            {turns.map(({ guess, clues }, index) => (
              <tr key={index}>
                <th scope="row">
                  <code>{guess}</code>
                </th>
                <td>{clues}</td>
                {isSecret ? <Comparison got={clues} would={cluesFor(guess, suspect)} /> : <td />}
                <td>{secretsThatFit(turns.slice(0, index + 1)).length}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function Comparison({ got, would }: { got: string; would: string }): JSX.Element {
  return (
    <td data-same={got === would}>
      <span role="img" aria-label={got === would ? "The same:" : "Different:"}>
        {got === would ? "=" : "≠"}
      </span>{" "}
      {would}
    </td>
  );
}
