import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clipped } from "./Lines.tsx";

interface Props {
  prompt: string;
  takesFocus: boolean;
  onAnswer(text: string): void;
}

/** It stays in place from one prompt to the next, so that a phone's keyboard stays open. */
export function AnswerForm({ prompt, takesFocus, onAnswer }: Props): JSX.Element {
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
        {prompt.trim() ? <span>{clipped(prompt)}</span> : <span class="visually-hidden">Your answer</span>}
        <input
          ref={input}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          maxLength={1000}
          placeholder="Type here"
        />
      </label>
      <button type="submit">Enter</button>
    </form>
  );
}
