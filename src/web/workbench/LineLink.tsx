import type { JSX } from "preact";

export type GoToLine = (line: number) => void;

interface Props {
  line?: number;
  onLine?: GoToLine;
  after?: string;
}

/** Names a line of the learner's file, and leads to it where there is an editor. */
export function LineLink({ line, onLine, after = ": " }: Props): JSX.Element | null {
  if (line === undefined) return null;
  if (!onLine) return <>{`Line ${line}${after}`}</>;
  return (
    <>
      <button type="button" class="wb-link" onClick={() => onLine(line)}>
        Line {line}
      </button>
      {after}
    </>
  );
}
