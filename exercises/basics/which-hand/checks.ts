import { type Chance, defineChecks, eachCase, type Tester, type Turn } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, expectReply, numberIn } from "../firstRules.ts";

const HANDS = [1, 2];
const REPLIES = ["you found it", "bad luck"];
const COIN = "coin was in hand #";

const pick = (t: Tester, hand: number, chance: Chance): Turn => t.run({ answers: [String(hand)], chance });

export default defineChecks([
  anyReplyTest(REPLIES, singly(...HANDS)),
  eachCase("The player finds the coin only in the hand that holds it", HANDS, (t, hand) => {
    for (const chance of t.chances(20)) {
      const turn = pick(t, hand, chance);
      expectReply(turn, numberIn(turn, COIN) === hand ? "you found it" : "bad luck", REPLIES);
    }
  }),
  eachCase("The coin is as likely to be in one hand as in the other", HANDS, (t, hand) =>
    t.expectEven(HANDS, (chance) => numberIn(pick(t, hand, chance), COIN), {
      rule: "The coin should be in hand 1 or hand 2, at random.",
      tries: 1000,
    }),
  ),
]);
