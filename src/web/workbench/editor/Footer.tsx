import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finding } from "../../../core/feedback/finding.ts";
import { Original } from "../Original.tsx";
import { ExtrasOr } from "./ExtrasOr.tsx";
import { choosePlain, prefersPlain } from "./preference.ts";

const MOST_LISTED = 8;
/** A message of up to this many characters fits the closed footer, even on a phone. */
const SHORT_MESSAGE = 64;

interface Props {
  problems: Finding[];
  /** False on the server, which knows neither the keyboard nor the learner's choice of editor. */
  live: boolean;
  onPick(line: number): void;
  /** Absent while the problems are those of an earlier text, which a fix would bring back. */
  onFix?(source: string, line: number): void;
}

/** The footer keeps its height until it is expanded, so that the buttons below never move under the pointer. */
export function Footer({ problems, live, onPick, onFix }: Props): JSX.Element {
  const [expanded, setExpanded] = useState(false);
  const hasMore =
    problems.length > 1 ||
    problems.some(({ message, original }) => original || message.length > SHORT_MESSAGE);
  const fixable = expanded ? problems.find(({ fix }) => fix) : problems[0];
  const fix = fixable?.fix;
  const plain = live && prefersPlain.value;
  const modifier = live && navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

  return (
    <div class="editor-footer" data-expanded={expanded}>
      {problems.length === 0 ? (
        <ExtrasOr>
          <div class="editor-tip">Tab leaves the editor. {modifier} + ] indents.</div>
        </ExtrasOr>
      ) : (
        <>
          <ul class="editor-problems bare-list" aria-label="Type problems">
            {problems
              .slice(0, expanded ? MOST_LISTED : 1)
              .map(({ line, message, original, isWarning }, index) => (
                <li key={index} data-warning={isWarning}>
                  <button type="button" class="bare-button" onClick={() => onPick(line)}>
                    <span>
                      <strong>
                        {isWarning ? "Warning, line" : "Line"} {line}:
                      </strong>{" "}
                      {message}
                    </span>
                  </button>
                  {expanded && <Original text={original} />}
                </li>
              ))}
          </ul>
          {fix && (
            <button
              type="button"
              class="editor-link editor-fix bare-button"
              disabled={!onFix}
              onClick={() => onFix?.(fix.source, fixable.line)}
            >
              {fix.label}
            </button>
          )}
          <button
            type="button"
            class="editor-link bare-button"
            hidden={!hasMore}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            {expanded ? "Less" : problems.length > 1 ? `${problems.length - 1} more` : "More"}
          </button>
        </>
      )}
      <button type="button" class="editor-link editor-switch bare-button" onClick={() => choosePlain(!plain)}>
        {plain ? "Use smart editor" : "Use plain editor"}
      </button>
    </div>
  );
}
