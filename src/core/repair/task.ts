/** What a task's text offers a repair. */

const MOST = { numbers: 10, phrases: 14, characters: 60 };

/** The words that a task puts in backticks, outside its blocks of code. */
export function phrasesIn(task: string): string[] {
  return [...task.replace(/```[\s\S]*?```/g, "").matchAll(/`([^`]+)`/g)].map(([, phrase = ""]) => phrase);
}

const few = (texts: string[]): string[] =>
  [...new Set(texts)].filter(({ length }) => length <= MOST.characters).slice(0, MOST.phrases);

export function readTask(task: string): { numbers: number[]; phrases: string[] } {
  const numbers = task.replace(/^\d+\. /gm, "").match(/\d+(\.\d+)?/g) ?? [];
  return {
    numbers: [...new Set(numbers.map(Number))].slice(0, MOST.numbers),
    phrases: few(
      phrasesIn(task).flatMap((phrase) => (/^\w+\(/.test(phrase) ? [] : phrase.replace(/^"(.*)"$/, "$1"))),
    ),
  };
}

/** The texts that a message puts in quotes. */
export function quotedIn(message: string): string[] {
  return few([...message.matchAll(/"([^"\n]*)"/g)].map(([, text = ""]) => text)).filter(Boolean);
}
