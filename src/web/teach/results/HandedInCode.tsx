import type { ComponentChildren, JSX } from "preact";
import type { AnswerForm } from "../../../core/exercises/answer.ts";
import { NumberedCode } from "./NumberedCode.tsx";

interface Props {
  /** By exercise id. */
  files: Record<string, { source: string }>;
  titleOf(id: string): string;
  formOf(id: string): AnswerForm | undefined;
  /** Follows a file's title. */
  noteOn?(id: string): ComponentChildren;
}

/** All of the work of one hand-in or attempt, each file under its exercise's title. */
export function HandedInCode({ files, titleOf, formOf, noteOn }: Props): JSX.Element {
  return (
    <>
      {Object.entries(files).map(([id, { source }]) => (
        <div key={id}>
          <h4>
            {titleOf(id)} {noteOn?.(id)}
          </h4>
          <NumberedCode label={titleOf(id)} source={source} form={formOf(id)} marked={[]} meaning="" />
        </div>
      ))}
    </>
  );
}
