import { Fragment, type JSX, type TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { findPhrases, phrasesOf, wordsIn } from "./words.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface Props {
  shown: string;
  says: string[];
  onPick(says: string[]): void;
}

/** Printed output in which each word is a switch. It is one stop for Tab, and the arrows move within it. */
export function WordPicker({ shown, says, onPick }: Props): JSX.Element {
  const [focused, setFocused] = useState(0);
  // `says` alone cannot tell which copy of a repeated word was pressed, so the indexes are kept too.
  const [pressed, setPressed] = useState<number[]>([]);
  const words = wordsIn(shown);
  const isCurrent = phrasesOf(shown, pressed).join("\n") === says.join("\n");
  const picked = isCurrent ? pressed : findPhrases(shown, says).flat();
  const within = (index: number): number => Math.max(0, Math.min(index, words.length - 1));

  function toggle(index: number): void {
    const next = picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index];
    setPressed(next);
    onPick(phrasesOf(shown, next));
  }

  function move(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[within(focused + step)]?.focus();
  }

  return (
    <div class="write-shown" role="toolbar" aria-label="Words that matter" onKeyDown={move}>
      {words.map(({ text, start }, index) => (
        <Fragment key={index}>
          {shown.slice(words[index - 1]?.end ?? 0, start)}
          <button
            type="button"
            class="bare-button"
            aria-pressed={picked.includes(index)}
            tabIndex={index === within(focused) ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => toggle(index)}
          >
            {text}
          </button>
        </Fragment>
      ))}
      {shown.slice(words.at(-1)?.end ?? 0)}
    </div>
  );
}
