import type { JSX } from "preact";
import { type GoToLine, LineLink } from "../LineLink.tsx";

interface Props {
  message: string;
  line?: number;
  onLine?: GoToLine;
}

/** A message with a link to its line. Where the message names the line, the link takes that place. */
export function LinkedMessage({ message, line, onLine }: Props): JSX.Element {
  const naming = new RegExp(`Line ${line}([:,] )`).exec(message);
  return (
    <>
      {message.slice(0, naming?.index ?? 0)}
      <LineLink line={line} onLine={onLine} after={naming?.[1]} />
      {naming ? message.slice(naming.index + naming[0].length) : message}
    </>
  );
}
