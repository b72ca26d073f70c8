/** What to say about a value that is stored where it cannot be, or should not be. */
import { type Code, excerpt } from "../code.ts";

const OPENS_CONDITION = /(\b(if|while)\s*\(|&&|\|\|)[\s(!]*$/;
const STORES = /^\s*=(?!=)((?:[^()&|;\n]|\([^()]*\))+)/;
const NEARBY = 80;

export const storesInCondition = (left: string, right: string): string =>
  `One = puts ${right} into ${left}, and compares nothing. If you meant to compare, write ${left} === ${right}.`;

/** In a condition, the mistake is the single =. With let, the error would go and the bug would stay. */
export function changedConstant({ source, masked }: Code, start: number, name: string): string {
  const end = start + name.length;
  const [stored, value] = STORES.exec(masked.slice(end, end + NEARBY)) ?? [];
  if (stored && value && OPENS_CONDITION.test(masked.slice(Math.max(0, start - NEARBY), start)))
    return storesInCondition(
      name,
      excerpt(source.slice(end + stored.length - value.length, end + stored.length)),
    );
  return `${name} is a const, so it cannot be given a new value. If it needs to change, make it with let.`;
}
