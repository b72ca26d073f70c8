import type { JSX, Ref } from "preact";
import { useEffect, useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../../../core/repair/place.ts";
import { isDesktop } from "../../ui/isDesktop.ts";
import { useHydrated } from "../../ui/useHydrated.ts";
import { VERBATIM } from "../../ui/verbatim.ts";
import { Backdrop } from "./Backdrop.tsx";
import { Footer } from "./Footer.tsx";
import { connectMonaco, type Handover } from "./handover.ts";
import { prefersPlain } from "./preference.ts";
import { focusLine, indentOnKey, isComposing, replaceText } from "./textarea.ts";
import { useTypeProblems } from "./useTypeProblems.ts";
import "./editor.css";

export interface EditorHandle {
  focusLine(line: number): void;
  /** Swaps the whole text, in a way that Undo takes back. */
  replace(source: string): void;
}

interface Props {
  value: string;
  onChange(value: string): void;
  /** TypeScript declarations of the helpers that this program may call. */
  declarations?: string;
  /** What the exercise began with, which gives the types that a message offers. */
  starter?: string;
  /** A line to point out, such as the one where a run stopped. */
  markedLine?: number;
  /** Lines for the learner to think about. */
  places?: readonly Place[];
  onRun?(): void;
  onCheck?(): void;
  minLines?: number;
  handle?: Ref<EditorHandle>;
}

/** A textbox named Code that works before any script has loaded, and that Monaco takes over on a desktop. */
export function CodeEditor(props: Props): JSX.Element {
  const { onChange, declarations = "", markedLine, minLines = 3 } = props;
  // A textarea knows only one kind of line ending.
  const source = props.value.replace(/\r\n?/g, "\n");
  const [servedSource] = useState(source);
  const live = useHydrated();
  const [touched, setTouched] = useState(false);
  const [scrollLeft, setScrollLeft] = useState(0);
  const textarea = useRef<HTMLTextAreaElement>(null);
  const monacoHost = useRef<HTMLDivElement>(null);
  const handover = useRef<Handover>();

  const typeProblems = useTypeProblems(source, declarations, props.starter, touched);
  const underlined = typeProblems.source === source ? typeProblems.problems : [];
  const settings = useRef({ declarations, typeProblems });
  settings.current = { declarations, typeProblems };

  useLayoutEffect(() => {
    const field = textarea.current;
    if (!field || field.value === source) return;
    if (live) field.value = source;
    else onChange(field.value); // It was typed before this script arrived.
  }, [source]);

  useLayoutEffect(() => setTouched(document.activeElement === textarea.current), []);

  useLayoutEffect(() => handover.current?.refresh(), [source, typeProblems]);

  useEffect(() => {
    if (prefersPlain.value || !isDesktop() || !textarea.current || !monacoHost.current) return;
    handover.current = connectMonaco(textarea.current, monacoHost.current, () => settings.current);
    return () => {
      handover.current?.dispose();
      handover.current = undefined;
    };
  }, [prefersPlain.value]);

  function goToLine(line: number): void {
    if (textarea.current) focusLine(textarea.current, line);
  }
  function replace(text: string): void {
    if (textarea.current) replaceText(textarea.current, text);
  }
  useImperativeHandle(props.handle ?? null, () => ({ focusLine: goToLine, replace }), []);

  function applyFix(mended: string, line: number): void {
    replace(mended);
    goToLine(line);
  }

  function runOrCheck(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isComposing(event)) return;
    event.preventDefault();
    event.stopPropagation();
    (event.shiftKey ? props.onCheck : props.onRun)?.();
  }

  const lines = source.split("\n").map((_, index) => index + 1);
  return (
    <div class="editor" data-live={live}>
      <div
        class="editor-body"
        style={{ "--lines": Math.max(lines.length, minLines) }}
        onKeyDownCapture={runOrCheck}
      >
        <div class="editor-gutter" aria-hidden="true">
          {lines.map((line) => (
            <div
              key={line}
              class={line === markedLine ? "editor-marked" : undefined}
              data-question={props.places?.some((place) => place.line === line) || undefined}
            />
          ))}
        </div>
        <div class="editor-text">
          <div class="editor-monaco" ref={monacoHost} />
          {live && <Backdrop source={source} problems={underlined} scrollLeft={scrollLeft} />}
          <textarea
            ref={textarea}
            aria-label="Code"
            data-symbols
            wrap="off"
            {...VERBATIM}
            onInput={(event) => onChange(event.currentTarget.value)}
            onKeyDown={(event) => indentOnKey(event, event.currentTarget)}
            onFocus={() => setTouched(true)}
            onScroll={(event) => setScrollLeft(event.currentTarget.scrollLeft)}
          >
            {servedSource}
          </textarea>
        </div>
      </div>
      <Footer
        problems={typeProblems.problems}
        live={live}
        onPick={goToLine}
        onFix={typeProblems.source === source ? applyFix : undefined}
      />
    </div>
  );
}
