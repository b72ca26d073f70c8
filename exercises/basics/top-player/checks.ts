import { defineChecks, eachCase, type Tester, type Turn } from "stepwise/checks";
import { enter } from "../answers.ts";
import { expectLast, type Numbers } from "../loopChecks.ts";

const NAMES = ["Fox", "Owl", "Bear", "Hare", "Wolf"];
const GAMES = [[12, 30, 25], [9, 4], [1, 2, 3, 40], [7], [5, 100, 9, 20, 6]];

function play(t: Tester, scores: Numbers): Turn {
  return enter(t, [scores.length, ...scores.flatMap((score, index) => [NAMES[index] ?? "", score])]);
}

function namesTheWinner(t: Tester, scores: Numbers): void {
  const turn = play(t, scores);
  const winner = NAMES[scores.indexOf(Math.max(...scores))];
  const said = turn.sentences().findLast((sentence) => sentence.says("winner"));
  const named = NAMES.filter((name) => said?.after("winner").says(name));
  if (named.join() !== winner) turn.should(`say "winner: ${winner}"`);
}

function givesTheScore(t: Tester, scores: Numbers): void {
  expectLast(play(t, scores), "top score #", Math.max(...scores));
}

export default defineChecks([
  eachCase("It asks for each player's name and score, and then ends", GAMES, play),
  eachCase("It names the player with the highest score", GAMES, namesTheWinner),
  eachCase("It gives the highest score", GAMES, givesTheScore),
  eachCase(
    "With equal scores, the earliest player wins",
    [
      [8, 8],
      [3, 9, 9, 1],
    ],
    namesTheWinner,
  ),
  eachCase(
    "Scores can be below 0",
    [
      [-5, -2, -9],
      [-3e9, -4e9],
    ],
    (t, scores) => {
      namesTheWinner(t, scores);
      givesTheScore(t, scores);
    },
  ),
]);
