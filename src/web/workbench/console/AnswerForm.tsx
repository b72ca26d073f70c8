import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "../../ui/verbatim.ts";
import { clipped } from "./Lines.tsx";

interface Props {
  prompt: string;
  /** Differs from one question to the next, so that a repeated prompt is announced again. */
  turn: number;
  takesFocus: boolean;
  onAnswer(text: string): void;
}

/** The form stays mounted from one prompt to the next, so that a phone's keyboard stays open. */
export function AnswerForm({ prompt, turn, takesFocus, onAnswer }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    if (!input.current) return;
    onAnswer(input.current.value);
    input.current.value = "";
    input.current.focus();
  }

  return (
    <form class="wb-ask" onSubmit={submit}>
      <label>
        <span aria-live="polite" class={prompt.trim() ? undefined : "visually-hidden"}>
          <span key={turn}>{prompt.trim() ? clipped(prompt) : "Your answer"}</span>
        </span>
        <input
          ref={input}
          type="text"
          aria-live="off"
          {...VERBATIM}
          enterkeyhint="send"
          maxLength={1000}
          placeholder="Type here"
        />
      </label>
      <button type="submit">Enter</button>
    </form>
  );
}
