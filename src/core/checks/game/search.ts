/**
 * Finds the secret that a chance gives the program, by playing and striking out each secret that does not fit.
 * When none fits, it overlooks one more rule and tries again, so that one broken rule does not hide the others.
 */
import { defined } from "../../base/defined.ts";
import type { Chance } from "../../sandbox/types.ts";
import { topicOf } from "./breaches.ts";
import { isReply } from "./claims.ts";
import { hurry, insist } from "./policies.ts";
import type { Branch } from "./position.ts";
import { type Play, positionsIn, type Referee, type Seen } from "./referee.ts";

/** `misfit` is a game that fitted no secret, until more rules were overlooked. */
export type Search = { secret: number; misfit?: Play } | { secret?: undefined; misfit: Play };

const MOST_GAMES = 20;
const MOST_EXCUSES = 6;

/** The openings that go with these secrets. */
export function withSecrets(openings: readonly Branch[], secrets: Iterable<number | undefined>): Branch[] {
  const wanted = new Set(secrets);
  return openings.flatMap((branch) => {
    const position = branch.position.withSecrets(wanted);
    return position ? { ...branch, position } : [];
  });
}

/** The turns of a game's first round. */
export function firstRound({ turns }: Play): Play["turns"] {
  const next = turns.findIndex(({ branches }, index) => index > 0 && branches[0]?.restarts);
  return next < 0 ? turns : turns.slice(0, next);
}

export function secretsIn(seen: Seen): Set<number | undefined> {
  return new Set(positionsIn(seen).flatMap(({ worlds }) => worlds.map(([secret]) => secret)));
}

/** The secret, if the opening settled it, as the length of a hidden word may. Nothing later can make that untrue. */
function secretToldIn({ turns: [opening], breaches }: Play): number | undefined {
  const claims = opening?.branches[0]?.claims ?? [];
  // A wrong number beside a right board leaves the secret as plain as it was.
  const harmless = claims.filter(({ kind }) => kind === "value").map(topicOf);
  const showsBoard =
    claims.some(({ kind }) => kind === "board") &&
    breaches.every(({ moves, topic = "" }) => moves > 0 || harmless.includes(topic));
  const [secret, other] = opening && showsBoard ? secretsIn(opening) : [];
  return other === undefined ? secret : undefined;
}

export class SecretFinder {
  readonly #referee: Referee;
  readonly #openings: readonly Branch[];
  #excused: ReadonlySet<string> = new Set();

  constructor(referee: Referee, openings: readonly Branch[]) {
    this.#referee = referee;
    this.#openings = openings;
  }

  /** `confirms` plays once more with the secret known, which a secret that keeps changing does not survive. */
  find(chance: Chance, confirms: boolean, mayExcuse: boolean): Search {
    const misfit = this.#search(chance, this.#excused, confirms || this.#excused.size > 0);
    if (typeof misfit === "number") return { secret: misfit };
    const told = secretToldIn(misfit);
    if (told !== undefined) return { secret: told, misfit };
    // Wrong replies may have led the search astray long before the turn that showed it.
    const replies = misfit.turns.flatMap(
      ({ branches }) => branches[0]?.claims.filter(isReply).map(topicOf) ?? [],
    );
    const excuses = [
      ...misfit.excuses.slice(0, MOST_EXCUSES),
      ...[...new Set(replies)].map((topic) => [topic]),
    ];
    for (const topics of mayExcuse ? excuses : []) {
      const secret = this.#excusing(
        chance,
        [...this.#excused, ...topics],
        misfit.breaches[0]?.isSilent ?? false,
      );
      if (secret !== undefined) return { secret, misfit };
    }
    return { misfit: (mayExcuse && this.#contradiction(chance)) || misfit };
  }

  /** One missing line may silence two kinds of reply, such as the clues and the win. `mayAdd` overlooks the second too. */
  #excusing(chance: Chance, topics: readonly string[], mayAdd: boolean): number | undefined {
    const excused = new Set(topics);
    if (excused.size === this.#excused.size) return undefined;
    const found = this.#search(chance, excused, true);
    if (typeof found === "number") {
      this.#excused = excused;
      return found;
    }
    const [more] = found.excuses;
    return mayAdd && more && found.breaches[0]?.isSilent
      ? this.#excusing(chance, [...topics, ...more], false)
      : undefined;
  }

  /** A game in which one answer gets two different replies, which is the plainest sign of a secret that changes. */
  #contradiction(chance: Chance): Play | undefined {
    const play = this.#referee.play({
      chance,
      openings: this.#openings,
      policy: () => insist,
      excused: new Set(),
    });
    return play.breaches[0]?.isAlone && !play.breaches[0].isSure ? play : undefined;
  }

  /** The secret's place among its values, or else the game that no secret fits. */
  #search(chance: Chance, excused: ReadonlySet<string>, confirms: boolean): number | Play {
    let secrets: Set<number | undefined> | undefined;
    for (let games = 1; ; games++) {
      const openings = secrets ? withSecrets(this.#openings, secrets) : this.#openings;
      const play = this.#referee.play({ chance, openings, policy: () => hurry, excused });
      if (play.breaches.length > 0) return play;
      const left = secretsIn(defined(firstRound(play).at(-1), "the last turn"));
      if (left.size === 1 && (!confirms || secrets?.size === 1)) return defined([...left][0], "the secret");
      if (left.size === secrets?.size || games === MOST_GAMES) return play;
      secrets = left;
    }
  }
}
