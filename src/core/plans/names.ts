const NAME = /^[a-z][A-Za-z0-9_]*$/;
const SMALL_WORDS = new Set(["a", "an", "the"]);
/** What follows one of these words says when or how, and has no place in a name. */
const CLAUSE = / (?:until|while|unless|when) .*/;
const RESERVED = new Set(
  `arguments async await break case catch class console const continue debugger default delete do else enum
  eval export exports extends false finally for function globalThis if implements import in instanceof
  interface let main new null package private prompt protected public require return static super switch
  this throw true try typeof undefined var void while with yield`.split(/\s+/),
);

/** Whether this is safe to write into code as the name of a variable or function. */
export function isName(value: unknown): value is string {
  return typeof value === "string" && NAME.test(value) && !RESERVED.has(value);
}

/** Why a new variable or function cannot have this name, if it cannot. */
export function nameProblem(name: string, taken: readonly string[]): string | undefined {
  if (RESERVED.has(name)) return `“${name}” already means something in a program. Choose another name.`;
  if (taken.includes(name)) return `The name “${name}” is already in use. Choose another.`;
  if (isName(name)) return undefined;
  return `Start with a small letter, and use only letters and digits, like ${suggestName(name) || "guessesLeft"}.`;
}

/** `readGuess` for "Read a guess". Empty when the words make no name. */
export function suggestName(text: string): string {
  const name = (
    text
      .toLowerCase()
      .replace(CLAUSE, "")
      .match(/[a-z]+/g) ?? []
  )
    .filter((word) => !SMALL_WORDS.has(word))
    .slice(0, 3)
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join("");
  return isName(name) ? name : "";
}
