import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, Ask, onMark, Says } from "./Controls.tsx";
import { Picture, type PictureProps, usePlayed } from "./Picture.tsx";
import { ALPHABET, type Attempt, attempt, GATES, NONE_USED } from "./rules/letters.ts";

const SUGGESTIONS = ["t", "T", "a", "9", "hello"];

function newsOf(latest: Attempt | undefined): string {
  if (!latest) return "Every flag starts as false. Type an answer, or pick a letter.";
  const { answer, refusal, index } = latest;
  if (!refusal)
    return `“${answer}” is accepted. Flag ${index} becomes true, and “${answer.toUpperCase()}” is returned.`;
  const why = index === undefined ? "No flag changes." : `Flag ${index} is true already.`;
  return `${answer === "" ? "An empty answer" : `“${answer}”`} is refused: ${refusal}. ${why}`;
}

/** What `getAConsonant` does with each answer, and with its 26 flags. */
export function UsedLetters({ saveAs }: PictureProps): JSX.Element {
  const [isPlayed, markPlayed] = usePlayed(saveAs);
  const [latest, setLatest] = useState<Attempt>();
  const used = latest?.used ?? NONE_USED;
  const raised = [...ALPHABET].flatMap((letter, index) => (used[index] ? `${index} for ${letter}` : []));

  function answer(text: string): void {
    setLatest(attempt(text, used));
    markPlayed();
  }

  return (
    <Picture
      title="The 26 flags"
      task="Raise a flag. Can you also get all four refusals?"
      isPlayed={isPlayed}
    >
      <div class="pic-controls">
        <Ask label="A consonant" action="Enter" onAnswer={answer} />
        {SUGGESTIONS.map((text) => (
          <Action key={text} onPress={() => answer(text)}>
            <span class="visually-hidden">Try </span>
            <code>{text}</code>
          </Action>
        ))}
      </div>
      <Says>{newsOf(latest)}</Says>
      <Gates passed={latest?.passed} />
      <div class="letters-flags" aria-hidden="true" onClick={onMark(answer)}>
        {[...ALPHABET].map((letter, index) => (
          <div key={letter} data-mark={letter} data-used={used[index]} data-here={index === latest?.index}>
            <span class="letters-pole">
              <b>{letter}</b>
            </span>
            <code>{String(used[index])}</code>
            <span class="letters-index">{index}</span>
          </div>
        ))}
      </div>
      <p class="visually-hidden">
        There are 26 flags, from index 0 for A to index 25 for Z.{" "}
        {raised.length === 0 ? "All are false." : `These are true: ${raised.join(", ")}.`}
      </p>
      <div class="letters-foot cluster">
        <Sum latest={latest} />
        <Action onPress={() => setLatest(undefined)}>Lower the flags</Action>
      </div>
    </Picture>
  );
}

function Gates({ passed }: { passed?: number }): JSX.Element {
  return (
    <ol class="letters-gates bare-list" aria-label="The four questions, in order">
      {GATES.map(({ question, refusal }, order) => {
        const isAsked = passed !== undefined && order <= passed;
        const isStop = order === passed;
        const reply = isStop ? `No: ${refusal}` : "Yes";
        const unasked = passed === undefined ? `If not: ${refusal}` : "Not asked";
        return (
          <li key={question} data-passed={isAsked ? !isStop : undefined}>
            <b>
              {order + 1}. {question}
            </b>{" "}
            <span>{isAsked ? reply : unasked}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** How the letter became an index, with each value under the code that gives it. */
function Sum({ latest }: { latest?: Attempt }): JSX.Element {
  const index = latest?.index;
  if (index === undefined)
    return (
      <p class="letters-sum pic-small">
        {latest
          ? "This answer was refused before its index was needed."
          : "A letter's index is how far it comes after A."}
      </p>
    );
  return (
    <div class="letters-sum">
      <p>
        <Term code={`"${ALPHABET[index]}".charCodeAt(0)`} value={ALPHABET.charCodeAt(index)} />
        <Term code="-" value="-" />
        <Term code={'"A".charCodeAt(0)'} value={ALPHABET.charCodeAt(0)} />
      </p>
      <p>
        <Term code="index" value={`= ${index}`} />
        <Term code={`usedLetters[${index}]`} value={latest?.refusal ? "is true" : "false → true"} />
      </p>
    </div>
  );
}

function Term({ code, value }: { code: string; value: string | number }): JSX.Element {
  return (
    <span>
      <code class="letters-code">{code}</code> <b class="letters-value">{value}</b>
    </span>
  );
}
