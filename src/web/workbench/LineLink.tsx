import type { JSX } from "preact";

export type GoToLine = (line: number) => void;

/** Names a line of the learner's file, and leads to it where there is an editor. */
export function LineLink({ line, onLine }: { line?: number; onLine?: GoToLine }): JSX.Element | null {
  if (line === undefined) return null;
  if (!onLine) return <>Line {line}: </>;
  return (
    <>
      <button type="button" class="wb-link" onClick={() => onLine(line)}>
        Line {line}
      </button>
      {": "}
    </>
  );
}
