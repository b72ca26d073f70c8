import { defineChecks, type Game, gameTests, range, type Turn } from "stepwise/checks";

const RULES = {
  start: "The game starts with 13 sticks, and the player moves first",
  left: "The game says how many sticks are left",
  turns: "The game goes on while sticks are left",
  move: "The computer takes 1, 2 or 3 sticks, and says how many",
  finish: "With 3 sticks or fewer left, the computer takes them all",
  win: "A player who takes the last stick wins",
  lose: "The player loses when the computer takes the last stick",
  refuse: "A move that is not allowed is asked for again, and changes nothing",
};

const STICKS = 13;
const MOST = 3;
const TAKES = "computer takes";
const LEFT = ["# sticks left", "# sticks are left", "sticks left #"];
const ENDINGS = ["you win", "you lose"];
const NEVER_ALLOWED = ["4", "0", "abc", "1.5", "", "-1", "13"];

/** A program may also show the pile between the two moves, so other counts can stand beside the one that is due. */
function saysLeft({ whole }: Turn, left: number): boolean {
  return whole.sentences().some((text) => LEFT.some((phrase) => text.values(phrase).includes(left)));
}

/** The best move is offered several times, so that many games are won, even against a perfect computer. */
function movesFrom(left: number): number[] {
  const best = left % (MOST + 1) || 1;
  return [...Array<number>(5).fill(best), ...range(1, Math.min(MOST, left))];
}

function sticks(game: Game<keyof typeof RULES>): never {
  for (let left = STICKS; ; ) {
    const shown = left;
    const isFirst = left === STICKS;
    game.expect(isFirst ? "start" : "left", `say "${left} sticks left"`, (turn) => saysLeft(turn, shown));
    if (!isFirst) game.never("turns", ENDINGS, "Some sticks are still left.");
    game.refuse({
      rule: "refuse",
      answers: left < MOST ? range(left + 1, MOST).map(String) : NEVER_ALLOWED,
      never: [TAKES, ...ENDINGS],
      why: "The player takes 1, 2 or 3 sticks, and never more than are left.",
    });
    left -= game.ask("turns", movesFrom(left), "Some sticks are still left.");
    if (left === 0) {
      game.say("win", "you win", ENDINGS, "The player took the last stick.");
      game.never("win", [TAKES], "No stick was left for the computer.");
      game.end("win", "The player took the last stick.");
    }
    if (left <= MOST) {
      game.sayValue("finish", `${TAKES} #`, left, "The computer could take all the sticks that were left.");
      game.say("lose", "you lose", ENDINGS, "The computer takes the last stick.");
      game.end("lose", "The computer takes the last stick.");
    }
    const move = game.choice(range(1, MOST));
    game.sayValue("move", `${TAKES} #`, move);
    left -= move;
  }
}

export default defineChecks(gameTests(RULES, sticks));
