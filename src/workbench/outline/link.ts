import { isRecord, isText } from "../storage/store.ts";
import { isPlan, namesOf, type Plan } from "./plan.ts";

export const MAX_LINK_CHARACTERS = 16_000;
export const MAX_SHARED_BYTES = 200_000;

const TOO_BIG = "This plan and its code are too big for a link.";
const DAMAGED = "This link is damaged, or part of it is missing. Ask for it again, and copy all of it.";

export interface Shared {
  plan: Plan;
  code: string;
}

/** Undefined as soon as there is more than the limit, so that a small link cannot fill the memory. */
async function through(bytes: BlobPart, transform: GenericTransformStream): Promise<Blob | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(transform).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_SHARED_BYTES) return reader.cancel().then(() => undefined);
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}

/** What goes after the `#`. Throws an error for the learner if it would be too long. */
export async function toFragment(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  const packed = json.size <= MAX_SHARED_BYTES && (await through(json, new CompressionStream("deflate")));
  if (!packed) throw new Error(TOO_BIG);
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const fragment = `v1.${btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > MAX_LINK_CHARACTERS) throw new Error(TOO_BIG);
  return fragment;
}

/** Tells a shared plan from a link to a part of the page. */
export function isShareFragment(fragment: string): boolean {
  return /^v\d/.test(fragment);
}

async function unpack(text: string): Promise<Blob | undefined> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return through(
    Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
    new DecompressionStream("deflate"),
  );
}

function damaged(): never {
  throw new Error(DAMAGED);
}

/** Throws an error for the visitor if the link holds no plan. */
export async function fromFragment(fragment: string): Promise<Shared> {
  const version = /^v(\d+)\./.exec(fragment)?.[1] ?? damaged();
  if (version !== "1")
    throw new Error("This link was made by another version of Stepwise, which this one cannot read.");
  const json = fragment.length <= MAX_LINK_CHARACTERS && (await unpack(fragment.slice(3)).catch(damaged));
  if (!json) throw new Error("This link holds more than a plan can, so it was not opened.");
  const shared: unknown = await json.text().then(JSON.parse).catch(damaged);
  if (!isRecord(shared) || !isPlan(shared.plan) || !isText(shared.code)) return damaged();
  const names = namesOf(shared.plan);
  return new Set(names).size === names.length ? { plan: shared.plan, code: shared.code } : damaged();
}
