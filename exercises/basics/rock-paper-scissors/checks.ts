import { type Chance, defineChecks, type Game, gameTests, test } from "stepwise/checks";

const RULES = {
  pick: "The computer picks at random in each round, and says what it picks",
  result: "Each round is won, lost or a draw, by the rules",
  points: "The winner of a round gets a point, and both players' points are shown",
  ends: "The game goes on until someone has 3 points",
  champion: "The one with 3 points is the champion",
  refuse: "An answer that is not a pick is asked again",
};

/** Each beats the one before it, and the first beats the last. */
const PICKS = ["rock", "paper", "scissors"];
const SAID_PICKS = PICKS.map((pick) => `computer picks ${pick}`);
const RESULTS = ["draw", "you win", "you lose"];
const [PLAYER, COMPUTER] = ["you are the champion", "computer is the champion"];
const POINTS = 3;

function rockPaperScissors(game: Game<keyof typeof RULES>): never {
  let [player, computer] = [0, 0];
  while (player < POINTS && computer < POINTS) {
    game.refuse({
      rule: "refuse",
      answers: ["stone", "", "rockk", "7"],
      never: [...SAID_PICKS, ...RESULTS],
      why: "An answer that is not rock, paper or scissors is asked again, and is not a round.",
    });
    const typed = game.ask("ends", PICKS, `Nobody has ${POINTS} points yet.`);
    const picked = game.draw("pick", PICKS, "the computer's pick");
    const lead = (PICKS.indexOf(typed) - PICKS.indexOf(picked) + PICKS.length) % PICKS.length;
    if (lead === 1) player++;
    if (lead === 2) computer++;
    game.say("pick", `computer picks ${picked}`, SAID_PICKS);
    game.say("result", RESULTS[lead] ?? "", RESULTS, `The computer picked ${picked}.`);
    game.sayValue("points", "you have #", player);
    game.sayValue("points", "computer has #", computer);
    if (Math.max(player, computer) < POINTS)
      game.never("champion", [PLAYER, COMPUTER], `Nobody has ${POINTS} points yet.`);
  }
  game.say("champion", player === POINTS ? PLAYER : COMPUTER, [PLAYER, COMPUTER]);
  game.end("ends", `Someone has ${POINTS} points.`);
}

const isFair = test("The computer's three picks are equally likely", (t) => {
  const firstPick = (chance: Chance): string =>
    t.play(
      function* (opening) {
        opening.expectQuestion();
        const turn = yield "rock";
        const pick = PICKS.find((one) => turn.whole.says(`computer picks ${one}`));
        return pick ?? turn.should('say "computer picks" and then rock, paper or scissors');
      },
      { chance },
    );
  const rule = "Each pick should be as likely as the others, whatever the player types.";
  t.expectEven(PICKS, firstPick, { rule, tries: 600 });
});

export default defineChecks([...gameTests(RULES, rockPaperScissors), isFair]);
