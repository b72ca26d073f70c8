import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { replyTests } from "../firstRules.ts";

const replies = replyTests(["dragon smiles", "dragon dances", "dragon sneezes", "dragon sleeps"]);

export default defineChecks([
  replies("Pepper makes the dragon sneeze", "dragon sneezes", singly("pepper")),
  replies("Fish still makes it smile", "dragon smiles", singly("fish")),
  replies("Gold still makes it dance", "dragon dances", singly("gold")),
  replies("Any other gift sends it to sleep", "dragon sleeps", singly("socks", "goldfish", "peppermint", "")),
]);
