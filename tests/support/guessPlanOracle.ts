// A second judge of guess/plan, written from its task alone. It shares no code with the real one.

interface Node {
  text: string;
  under: Node[];
}

class Wrong extends Error {}
const STOP = Symbol("stop");
const SAYS: Record<string, string> = {
  "say too low": "low",
  "say too high": "high",
  "say you got it": "won",
};

function treeOf(source: string): Node[] {
  const open = [{ indent: -1, node: { text: "", under: [] } as Node }];
  for (const line of source.split("\n")) {
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const node = { text: line.toLowerCase().replace(/^[\s\d.)-]+|[.:]$/g, ""), under: [] };
    open.at(-1)?.node.under.push(node);
    open.push({ indent, node });
  }
  return open[0]?.node.under ?? [];
}

const holds = (nodes: Node[], text: string): boolean =>
  nodes.some((node) => node.text === text || holds(node.under, text));

/** What is said before the first guess, and after each. */
function play(plan: Node[], guesses: number[]): string[][] {
  const state: { secret?: number; guess?: number; count?: number; list?: number[] } = {};
  const turns: string[][] = [[]];
  let steps = 0;
  const need = <Value>(value: Value | undefined): Value => {
    if (value === undefined) throw new Wrong("not set");
    return value;
  };
  const say = (text: string) => turns.at(-1)?.push(text);
  const isRight = () => state.guess !== undefined && state.guess === need(state.secret);
  const questions: Record<string, () => boolean> = {
    "the guess is right": isRight,
    "the guess is wrong": () => !isRight(),
    "the guess is too low": () => need(state.guess) < need(state.secret),
    "the guess is too high": () => need(state.guess) > need(state.secret),
    "guesses are left": () => need(state.count) < 7,
    "no guesses are left": () => need(state.count) >= 7,
  };
  const cards: Record<string, () => unknown> = {
    "pick the secret": () => {
      // Once the player has been told anything about the secret, a new one is another game.
      if (state.secret !== undefined && turns.length > 1) say("new secret");
      state.secret = 50;
    },
    "set the count to 0": () => (state.count = 0),
    "start an empty list": () => (state.list = []),
    "read a guess": () => {
      state.guess = need(guesses[turns.length - 1]);
      turns.push([]);
    },
    "add 1 to the count": () => (state.count = need(state.count) + 1),
    "add the guess to the list": () => need(state.list).push(need(state.guess)),
    "show the list": () => say(`list ${need(state.list)}`),
    "tell the secret": () => say(`secret ${need(state.secret)}`),
    "give the score": () => {
      const score = 8 - need(state.count);
      say(`score ${isRight() ? score : 0}`);
    },
    ...Object.fromEntries(Object.entries(SAYS).map(([card, word]) => [card, () => say(word)])),
  };
  const conditionIn = (text: string) => {
    const parts = text.split(/ and | or /).map((part) => questions[part]);
    if (!parts.every((part) => part !== undefined)) return undefined;
    return () => (text.includes(" or ") ? parts.some((ask) => ask()) : parts.every((ask) => ask()));
  };

  function run(nodes: Node[]): typeof STOP | undefined {
    let isTaken: boolean | undefined;
    for (const { text, under } of nodes) {
      const [, opening = "", rest = ""] =
        /^(repeat while|repeat until|otherwise if|if) (.*)/.exec(text) ?? [];
      const ask = text === "repeat" || text === "otherwise" ? () => true : conditionIn(rest);
      let result: typeof STOP | undefined;
      if (text === "stop repeating") return STOP;
      if (ask && text.startsWith("repeat")) {
        while (ask() !== (opening === "repeat until") && run(under) !== STOP)
          if (++steps > 100) throw new Wrong("endless");
      } else if (ask) {
        isTaken = text.startsWith("otherwise") && need(isTaken);
        const enters = !isTaken && ask();
        isTaken ||= enters;
        if (enters) result = run(under);
      } else {
        if (!holds(under, text) && (cards[text] || under.length === 0)) need(cards[text])();
        result = run(under);
      }
      if (!ask || text === "otherwise" || text.startsWith("repeat")) isTaken = undefined;
      if (result === STOP) return STOP;
    }
    return undefined;
  }
  if (run(plan) === STOP) throw new Wrong("nothing to stop");
  return turns;
}

const MISSES = [
  [10, 90, 20, 80, 30, 70, 40],
  [90, 10, 80, 20, 70, 30, 60],
];
const GAMES = MISSES.flatMap((misses) => [
  misses,
  ...misses.map((_, count) => [...misses.slice(0, count), 50]),
]);

/** "open" where the rules can be read either way: the plan says all that is due, and something more. */
export function oracle(source: string): "pass" | "fail" | "open" {
  const plan = treeOf(source);
  let isOpen = false;
  for (const guesses of GAMES) {
    let turns: string[][];
    try {
      turns = play(plan, guesses);
    } catch (error) {
      if (error instanceof Wrong) return "fail";
      throw error;
    }
    if (turns.length !== guesses.length + 1) return "fail";
    for (const [made, said] of turns.entries()) {
      const [guess, isLast] = [guesses[made - 1], made === guesses.length];
      const hint = guess === undefined ? [] : [guess === 50 ? "won" : guess < 50 ? "low" : "high"];
      const ending = [
        `list ${guesses}`,
        `score ${guess === 50 ? 8 - made : 0}`,
        ...(guess === 50 ? [] : ["secret 50"]),
      ];
      const due = isLast ? [...hint, ...ending] : hint;
      const extra = said.filter((text) => !due.includes(text));
      if (due.some((text) => !said.includes(text))) return "fail";
      if (extra.some((text) => Object.values(SAYS).includes(text))) return "fail";
      if (!isLast && extra.some((text) => text.includes("secret"))) return "fail";
      isOpen ||= extra.some((text) => text !== "secret 50") || new Set(said).size < said.length;
    }
  }
  return isOpen ? "open" : "pass";
}
