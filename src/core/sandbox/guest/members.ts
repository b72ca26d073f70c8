/** Says what an object has in place of a member that it lacks. It is as wary as `encode.ts`. */
import { quoted } from "./encode.ts";

const { getOwnPropertyNames, getPrototypeOf, hasOwn } = Object;
const MOST_NAMES = 100;

function namesOf(owner: object | null): string {
  const names = owner ? getOwnPropertyNames(owner) : [];
  let json = "";
  for (let index = 0; index < names.length && index < MOST_NAMES; index++) json += `,${quoted(names[index])}`;
  return json;
}

/** The JSON of a `Reply`. */
export function missingMember(object: Record<string, unknown>, name: string): string {
  const own = typeof object[name] === "function" ? "method" : "field";
  const instead = name in object ? own : hasOwn(object.constructor ?? object, name) && "static";
  const names = `["constructor"${namesOf(object)}${namesOf(getPrototypeOf(object))}]`;
  return `{"missing":true,"members":{"names":${names}${instead ? `,"instead":"${instead}"` : ""}}}`;
}
