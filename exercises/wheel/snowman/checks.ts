import { defineChecks, type Game, gameTests, type Turn } from "stepwise/checks";

const RULES = {
  board: "The board shows each picked letter everywhere that it appears, and hides the others",
  start: "The count starts at 6 parts",
  melt: "Only a letter that is not in the word melts a part",
  case: "A small letter counts as its capital",
  draw: "The parts that are left are drawn before every pick",
  goesOn: "The game goes on while a letter is hidden and a part is left",
  saved: "Uncovering the whole word saves the snowman, and ends the game",
  gone: "When the last part melts, the snowman is gone, and the game ends",
  tell: "The word is told at the end",
  secret: "The boards fit one word, which can be any of the six",
  hidden: "The word is not shown before the end",
  refuse: "An answer that is not one letter is asked again, and costs nothing",
  again: "A letter that was picked before costs nothing",
};
type Rule = keyof typeof RULES;

/** Each has its own length, so the first board tells the judge the word, whatever goes wrong later. */
const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const PARTS = ["-[###]-", "(o.o)", "{~~~}", ">-( : )-<", "(   :   )", "(=========)"];
const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const [SAVED, GONE] = ["snowman is saved", "snowman is gone"];
const ENDINGS = [SAVED, GONE];
const PARTS_LEFT = "# parts left";
const NOT_A_LETTER = {
  rule: "refuse",
  answers: ["7", "", "XY", "?", "QUIZ", "_", " "],
  why: "An answer that is not one letter is asked again, and melts nothing.",
} as const;

/** How many parts the turn's last drawing has: the lowest part, and each that stands in order above it. */
function partsDrawn({ shown }: Turn): number {
  const lines = shown.split("\n").filter((line) => line.trim() !== "");
  const upwards = PARTS.toReversed();
  const ground = lines.findLastIndex((line) => line.includes(upwards[0] ?? ""));
  const missing = upwards.findIndex((part, height) => !lines[ground - height]?.includes(part));
  return missing < 0 ? PARTS.length : missing;
}

function expectSnowman(game: Game<Rule>, count: number): void {
  // A wrong count breaks another rule, so a drawing that matches it is not blamed too.
  const isRight = (turn: Turn): boolean =>
    partsDrawn(turn) > 0 && [count, ...turn.whole.values(PARTS_LEFT)].includes(partsDrawn(turn));
  const hasMelted = ({ shown }: Turn): boolean => PARTS.slice(0, -count).some((part) => shown.includes(part));
  const strings = `the last ${count === 1 ? "string" : `${count} strings`} of SNOWMAN`;
  game.expect(
    "draw",
    "not draw a part that has melted",
    (turn) => isRight(turn) || !hasMelted(turn),
    `The snowman melts from the top, so draw only ${strings}.`,
  );
  const wanted = `draw ${count === PARTS.length ? "all the strings of SNOWMAN" : strings}`;
  game.expect("draw", wanted, isRight, "Draw them in order, each on a line of its own.");
  game.expect(
    "draw",
    'not draw "undefined" as a part',
    ({ shown }) => !/^ *undefined *$/m.test(shown),
    `The indexes of SNOWMAN go from 0 to ${PARTS.length - 1}.`,
  );
}

/** Hidden letters, one of them small, and then misses from all over the alphabet. */
function picksAt(word: string, picked: string): string[] {
  const hits = [...new Set(word)].filter((letter) => !picked.includes(letter));
  const misses = ALPHABET.filter((letter) => !word.includes(letter) && !picked.includes(letter));
  const small = hits.findLast((letter) => word.indexOf(letter) === word.lastIndexOf(letter));
  // The last hidden letter is kept back, as the first answer already tries it.
  const others = hits.length > 1 ? [...hits.slice(1), ...(small?.toLowerCase() ?? [])] : [];
  return [...hits.slice(0, 1), ...others, ...misses.filter((_, index) => index % 3 === picked.length % 3)];
}

function refuse(game: Game<Rule>, picked: string): void {
  const repeats = [...picked].flatMap((letter) => [letter, letter.toLowerCase()]);
  const why = "A letter that was picked before is asked again, and changes nothing.";
  game.refuse(picked.length % 2 === 0 ? NOT_A_LETTER : { rule: "again", answers: repeats, why });
}

function snowman(game: Game<Rule>): never {
  const word = game.secret("secret", WORDS, { is: "one of the six words in WORDS", keptBy: "hidden" });
  let [picked, parts] = ["", PARTS.length];
  let [isSmall, why] = [false, "Show this before the first pick."];
  for (;;) {
    const board = [...word].map((letter) => (picked.includes(letter) ? letter : "_")).join(" ");
    if (parts === 0 || !board.includes("_")) break;
    game.board(isSmall ? "case" : "board", [board], {}, why);
    game.sayValue(picked === "" ? "start" : isSmall ? "case" : "melt", PARTS_LEFT, parts, why);
    expectSnowman(game, parts);
    const goesOn = `The board is ${board}, with ${parts} of the ${PARTS.length} parts left.`;
    game.never("goesOn", ENDINGS, goesOn);
    refuse(game, picked);
    const typed = game.ask("goesOn", () => picksAt(word, picked), goesOn);
    const letter = typed.toUpperCase();
    picked += letter;
    [isSmall, why] = [typed !== letter, `${letter} is ${word.includes(letter) ? "" : "not "}in the word.`];
    if (!word.includes(letter)) parts--;
  }
  const ending = parts > 0 ? "saved" : "gone";
  why = parts > 0 ? "That was the last hidden letter." : "That melted the last part.";
  game.say(ending, parts > 0 ? SAVED : GONE, ENDINGS, why);
  game.sayValue("tell", "word was #", word, "Say it after a win and after a loss.");
  game.end(ending, why);
}

export default defineChecks(gameTests(RULES, snowman, { board: 3, start: 0.5, melt: 1.5 }));
