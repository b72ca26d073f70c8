import type { JSX } from "preact";
import { messageOf } from "../../core/base/messageOf.ts";
import { fileText } from "./fileText.ts";
import { PickFiles } from "./PickFiles.tsx";

const MAX_FILE_BYTES = 20_000_000;

interface Props {
  label: string;
  /** The message of anything that it throws goes to `onProblem`. */
  onText(text: string, fileName: string): void | Promise<void>;
  onProblem(message: string): void;
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too big to be the right file.`);
  return fileText(file);
}

/** A button that asks for one text file. */
export function OpenFile({ label, onText, onProblem }: Props): JSX.Element {
  async function open([file]: File[]): Promise<void> {
    try {
      if (file) await onText(await textOf(file), file.name);
    } catch (error) {
      onProblem(`${messageOf(error)} Nothing was changed.`);
    }
  }

  return <PickFiles label={label} onFiles={open} />;
}
