import { defineChecks, type Game, gameTests, range, type Turn } from "stepwise/checks";

const RULES = {
  encode: "Encoding asks for a message and a key, and moves each letter forward",
  afterZ: "When encoding, A comes after Z",
  case: "A small letter is encoded as its capital is",
  others: "Encoding keeps every character that is not a letter",
  decode: "Decoding asks for a message and a key, and gives back what was encoded",
  beforeA: "When decoding, Z comes before A",
  crack: "Cracking shows the message decoded with each key from 1 to 25",
  menu: "The menu comes back until the player quits",
  quit: "Quitting says goodbye, and ends the program",
  badChoice: "A bad menu choice is asked again",
  badKey: "A bad key is asked again",
};
type Rule = keyof typeof RULES;

/** A message, the rule that it tries, and the keys that try no other. */
type Case = readonly [message: string, rule: Rule, keys: readonly number[]];

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const KEYS = range(1, 25);
const [ENCODE, DECODE, CRACK, QUIT] = ["1", "2", "3", "4"];
const TO_ENCODE: readonly Case[] = [
  ["HELLO", "encode", [3, 1, 11]],
  ["CABBAGE", "encode", [19, 7]],
  ["WXYZ", "afterZ", [3, 1, 25]],
  [ALPHABET, "afterZ", [13, 25, 2]],
  ["Goldfish", "case", [2, 7]],
  ["COME HOME", "others", [4, 10]],
  ["HIDE, BEN! ROOM 409 [LEFT]?", "others", [5, 1]],
];
const TO_DECODE: readonly Case[] = [
  ["KHOOR", "decode", [3, 1, 7]],
  ["VTUUTZX", "decode", [19, 12]],
  ["ABCD", "beforeA", [3, 1, 25]],
  [ALPHABET, "beforeA", [13, 25, 2]],
  ["Mnij, gjs! Wttr 409 [qjky]?", "decode", [5, 2]],
];
const TO_CRACK = ["KHOOR", "CHEUD", "Frph krph, Crh!"];

const BAD_CHOICES = {
  rule: "badChoice",
  answers: ["5", "", "0", "abc", "1.5", "12"],
  why: "A menu choice that is not 1, 2, 3 or 4 is asked again.",
} as const;
const BAD_KEYS = {
  rule: "badKey",
  answers: ["26", "0", "abc", "2.5", "", "-3"],
  why: "After a key that is not a whole number from 1 to 25, ask for the key again.",
} as const;

function moved(message: string, by: number): string {
  const move = (letter: string): string => ALPHABET.charAt((ALPHABET.indexOf(letter) + by + 26) % 26);
  return message.toUpperCase().replace(/[A-Z]/g, move);
}

/** Where the message stands, with its spaces and marks, and not as a part of a longer word. Otherwise -1. */
function indexIn({ shown }: Turn, message: string): number {
  const exactly = message.replace(/[^\w ]/g, "\\$&");
  // A terminal's colour code ends in an m.
  return shown.search(new RegExp(`(?<=^|[^A-Z]|\\dm)${exactly}(?![A-Z])`, "i"));
}

/** Whether each message has its key in the text that leads up to it, or else each in the text that follows it. */
function showsKeys(turn: Turn, messages: readonly string[]): boolean {
  const found = messages.map((message, index) => ({ key: index + 1, at: indexIn(turn, message) }));
  found.sort((a, b) => a.at - b.at);
  const hasKey = (key: number, from = 0, to = turn.shown.length): boolean =>
    turn.shown.slice(from, to).match(/\d+/g)?.map(Number).includes(key) ?? false;
  return (
    found.every(({ key, at }, index) => hasKey(key, found[index - 1]?.at, at)) ||
    found.every(({ key, at }, index) => hasKey(key, at, found[index + 1]?.at))
  );
}

function translate(game: Game<Rule>, job: "encode" | "decode", cases: readonly Case[]): void {
  const order = `To ${job}, ask for the message first, and then for the key.`;
  const messages = cases.map(([message]) => message);
  const message = game.ask(job, messages, order);
  const [, rule = job, keys = KEYS] = cases[messages.indexOf(message)] ?? [];
  game.refuse(BAD_KEYS);
  const key = game.ask(job, keys, order);
  const result = moved(message, job === "encode" ? key : -key);
  const why = `The player chose to ${job}, typed the message "${message}", and then typed the key ${key}.`;
  game.sayValue(rule, "result is #", result, why);
  game.expect(rule, `show exactly "${result}"`, (turn) => indexIn(turn, result) >= 0, why);
  game.expect(
    job,
    'say "result is" only for the finished message',
    // A message that is printed as it grows shows its first two letters alone, and then its first three.
    ({ whole }) => ![2, 3].every((length) => whole.says(`result is ${result.slice(0, length)}`)),
  );
}

function crack(game: Game<Rule>): void {
  const message = game.ask("crack", TO_CRACK, "To crack, ask for the message.");
  const messages = KEYS.map((key) => moved(message, -key));
  for (const [index, decoded] of messages.entries()) {
    const why = `Cracking tries every key, and that is the message decoded with the key ${index + 1}.`;
    game.expect("crack", `show "${decoded}"`, (turn) => indexIn(turn, decoded) >= 0, why);
  }
  const why = `For example, the key 3 decodes "${message}" as "${messages[2]}".`;
  game.expect(
    "crack",
    "show each message with the key that decodes it",
    (turn) => showsKeys(turn, messages),
    why,
  );
}

function secretMessages(game: Game<Rule>): never {
  const why = "Show the menu before every choice, until the player quits.";
  for (;;) {
    game.say("menu", ["encode", "decode", "crack", "quit"], [], why);
    game.refuse(BAD_CHOICES);
    const choice = game.ask("menu", [QUIT, ENCODE, DECODE, CRACK, ENCODE, DECODE, ENCODE], why);
    if (choice === QUIT) break;
    if (choice === ENCODE) translate(game, "encode", TO_ENCODE);
    else if (choice === DECODE) translate(game, "decode", TO_DECODE);
    else crack(game);
  }
  game.say("quit", "goodbye");
  game.end("quit", "The player chose to quit.");
}

export default defineChecks(gameTests(RULES, secretMessages, { encode: 2 }));
