import { signal } from "@preact/signals";

/** A large download that the editor works without. */
interface Extra {
  name: "smart editor" | "type checker";
  /** Present once it has failed. */
  retry?(): void;
}

/** The extras that are downloading or have failed. A page fetches each once, for all its editors. */
export const extras = signal<readonly Extra[]>([]);

const arrived = new Set<Extra["name"]>();

export function hasArrived(name: Extra["name"]): boolean {
  return arrived.has(name);
}

export function hasFailed(name: Extra["name"]): boolean {
  return extras.peek().some((extra) => extra.name === name && extra.retry);
}

/** Shows the first download of an extra in the editors' footers. Gives undefined if it fails. */
export async function withExtra<T>(
  name: Extra["name"],
  use: () => Promise<T>,
  retry: () => void,
): Promise<T | undefined> {
  function show(...now: Extra[]): void {
    if (!hasArrived(name)) extras.value = [...extras.peek().filter((extra) => extra.name !== name), ...now];
  }
  show({ name });
  try {
    const result = await use();
    show();
    arrived.add(name);
    return result;
  } catch {
    show({ name, retry });
    return undefined;
  }
}
