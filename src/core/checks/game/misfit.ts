/** What to say of a game that no secret fits. */
import { defined } from "../../base/defined.ts";
import { type Breach, failureOf } from "./breaches.ts";
import type { Draw } from "./expectation.ts";
import type { Play } from "./referee.ts";
import type { ReplyReader } from "./replies.ts";
import { secretsIn } from "./search.ts";

/** Set when the replies closed in on the lowest or the highest number, and then ruled that out too. */
function beyond({ turns, moves }: Play, { values }: Draw): string | undefined {
  const edge = moves.at(-1)?.answer;
  const left = secretsIn(turns.at(-2) ?? defined(turns[0], "the opening"));
  if (typeof edge !== "number" || !left.has(values.indexOf(edge))) return undefined;
  if (values.every((value) => Number(value) <= edge)) return `above ${edge}`;
  return values.every((value) => Number(value) >= edge) ? `below ${edge}` : undefined;
}

/** `othersFit` tells whether the program's other games had secrets that fitted. */
export function breachesOfMisfit(
  play: Play,
  secret: Draw,
  reader: ReplyReader,
  othersFit: boolean,
): Breach[] {
  const sure = play.breaches.filter(({ isSure }) => isSure);
  if (sure.length > 0) return sure;
  const [opening, { turn }] = [
    defined(play.turns[0], "the opening"),
    defined(play.turns.at(-1), "the last turn"),
  ];
  const isSecondGame = secretsIn(opening).size < secret.values.length;
  const replies = play.turns.flatMap(({ branches }) =>
    (branches[0]?.claims ?? []).flatMap((claim) => (claim.kind === "say" ? claim.replies : [])),
  );
  const unsaid = replies.find((reply) => !reader.hasNamed(reply));
  const edge = othersFit && !isSecondGame && beyond(play, secret);
  const message = [
    isSecondGame
      ? "No secret fits both this game and an earlier one that was given the same random numbers."
      : "No secret fits all the replies in this game.",
    edge && `They point to a number ${edge}.`,
    `Every reply must be true of one secret, which is ${secret.options?.is} and stays the same until the end.`,
    unsaid && `No game that was tried got "${unsaid}".`,
  ];
  const failure = failureOf(() => turn.fail(message.filter(Boolean).join(" ")));
  // A game that contradicts itself is easier to follow, however long it is.
  return [
    { rule: secret.rule, topic: "misfit", failure, moves: isSecondGame ? Infinity : play.moves.length },
  ];
}
