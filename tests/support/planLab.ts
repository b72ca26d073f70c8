import { loadPacks } from "../../src/node/packs.ts";

export const [PLAN, PLANNED] = ["guess/plan", "guess/game"];
export const [DESIGN, DESIGNED] = ["wheel/design", "wheel/puzzle-game"];
const packs = await loadPacks();

/** Each exercise is worth 10 points, and half of them are for style and types. */
export const planLabText = (...ids: string[]) =>
  JSON.stringify({ title: "Lab 2", style: 30, types: 20, exercises: ids.map((id) => ({ id, points: 10 })) });

/** As it would be typed in an editor: with tabs, and no numbers. */
export const RIGHT_PLAN = `Pick the secret
Set the count to 0
Start an empty list
Repeat until the guess is right or no guesses are left
\tRead a guess
\tAdd 1 to the count
\tAdd the guess to the list
\tIf the guess is too low
\t\tSay too low
\tIf the guess is too high
\t\tSay too high
\tIf the guess is right
\t\tSay you got it
Show the list
If the guess is wrong
\tTell the secret
Give the score
`;
/** One indent away. */
export const MISINDENTED_PLAN = RIGHT_PLAN.replace("Give the score", "\tGive the score");
/** It passes all of the game's tests, and earns nothing. */
export const BIG_CARDS = "Get ready\nTake guesses\nShow how it went\n";
export const RIGHT_GAME = packs.get(PLANNED).solution.source;
export const RIGHT_DESIGN = packs.get(DESIGN).solution.source;
export const DESIGNED_GAME = packs.get(DESIGNED).solution.source;
