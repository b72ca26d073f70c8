import type { JSX } from "preact";

/** A message about a plan, with each of its lines as a paragraph. */
export function Story({ message }: { message: string }): JSX.Element {
  return (
    <div class="cards-message">
      {message.split("\n").map((part) => (
        <p key={part}>{part}</p>
      ))}
    </div>
  );
}
