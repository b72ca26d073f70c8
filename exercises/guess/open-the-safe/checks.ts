import { defineChecks, gameTests } from "stepwise/checks";

const CODE = 25;
const REPLIES = ["wrong code", "safe opens"];
const RULES = {
  end: "The right code ends the program",
  open: "The right code opens the safe",
  wrong: "A wrong code is refused",
  again: "After a wrong code, it asks again",
};

export default defineChecks(
  gameTests(RULES, (game) => {
    while (game.ask("again", [CODE, 11, 24, 26, 0, 250], "The safe is still shut.") !== CODE)
      game.say("wrong", "wrong code", REPLIES);
    game.say("open", "safe opens", REPLIES);
    game.never("open", ["wrong code"], "That was the right code.");
    game.end("end", "That was the right code.");
  }),
);
