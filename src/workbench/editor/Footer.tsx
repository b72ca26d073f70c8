import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TypeProblem } from "../../feedback/typeChecker.ts";
import { choosePlain, prefersPlain } from "./preference.ts";

const MOST_LISTED = 8;
/** A message of up to this many characters fits the closed footer, even on a phone. */
const SHORT_MESSAGE = 64;

interface Props {
  problems: TypeProblem[];
  /** False on the server, which knows neither the keyboard nor the learner's choice of editor. */
  live: boolean;
  onPick(line: number): void;
}

/** It keeps its height until asked for more, so that the buttons below never move under the pointer. */
export function Footer({ problems, live, onPick }: Props): JSX.Element {
  const [expanded, setExpanded] = useState(false);
  const hasMore = problems.length > 1 || problems.some(({ message }) => message.length > SHORT_MESSAGE);
  const plain = live && prefersPlain.value;
  const modifier = live && navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

  return (
    <div class="editor-footer" data-expanded={expanded}>
      {problems.length === 0 ? (
        <div class="editor-tip">Tab leaves the editor. {modifier} + ] indents.</div>
      ) : (
        <>
          <ul class="editor-problems" aria-label="Type problems">
            {problems.slice(0, expanded ? MOST_LISTED : 1).map(({ line, column, code, message }) => (
              <li key={`${line}:${column}:${code}`}>
                <button type="button" onClick={() => onPick(line)}>
                  <span>
                    <strong>Line {line}:</strong> {message}
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <button
            type="button"
            class="editor-link"
            hidden={!hasMore}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            {expanded ? "Less" : problems.length > 1 ? `${problems.length - 1} more` : "More"}
          </button>
        </>
      )}
      <button type="button" class="editor-link editor-switch" onClick={() => choosePlain(!plain)}>
        {plain ? "Use smart editor" : "Use plain editor"}
      </button>
    </div>
  );
}
