import type { ComponentChildren, JSX } from "preact";
import { NumberedCode } from "./NumberedCode.tsx";

interface Props {
  /** By exercise id. */
  files: Record<string, { source: string }>;
  titleOf(id: string): string;
  /** Follows a file's title. */
  noteOn?(id: string): ComponentChildren;
}

/** All of the code of one hand-in or attempt, each file under its exercise's title. */
export function HandedInCode({ files, titleOf, noteOn }: Props): JSX.Element {
  return (
    <>
      {Object.entries(files).map(([id, { source }]) => (
        <div key={id}>
          <h4>
            {titleOf(id)} {noteOn?.(id)}
          </h4>
          <NumberedCode label={titleOf(id)} source={source} marked={[]} meaning="" />
        </div>
      ))}
    </>
  );
}
