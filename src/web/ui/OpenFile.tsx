import type { JSX } from "preact";
import { messageOf } from "../../core/base/messageOf.ts";
import { PickFiles } from "./PickFiles.tsx";
import { fileText } from "./readFile.ts";

interface Props {
  label: string;
  /** The message of anything that it throws goes to `onProblem`. */
  onText(text: string, fileName: string): void | Promise<void>;
  onProblem(message: string): void;
}

/** A button that asks for one text file. */
export function OpenFile({ label, onText, onProblem }: Props): JSX.Element {
  async function open([file]: File[]): Promise<void> {
    try {
      if (file) await onText(await fileText(file), file.name);
    } catch (error) {
      onProblem(`${messageOf(error)} Nothing was changed.`);
    }
  }

  return <PickFiles label={label} onFiles={open} />;
}
