import { isSolved, type Pack } from "../exercises/pack.ts";
import type { Helper, Program } from "../sandbox/types.ts";

/** Whose code plays one part of the game. */
export interface Role {
  /** The part's exercise. */
  id: string;
  /** Undefined when nothing in this game calls the exercise's function. */
  playedBy?: "learner" | "stand-in";
  /** The exercises whose files declare a function of this name themselves, and so call that one. */
  ownCopiesIn: string[];
}

export interface Cast {
  program: Program;
  helpers: Helper[];
  roles: Role[];
}

/** The game with the learner's programs, by exercise, in place of the references. */
export function castGame(pack: Pack, own: ReadonlyMap<string, Program>): Cast {
  const program = own.get(pack.id) ?? (isSolved(pack) && pack.solution.program);
  if (!program) throw new Error(`${pack.id} is sealed, so it cannot stand in a game.`);
  const helpers = pack.helpers.map(({ id, name, program }) => ({
    id,
    name,
    program: own.get(id) ?? program,
  }));
  const authorOf = (id: string): Role["playedBy"] => (own.has(id) ? "learner" : "stand-in");

  // A helper is in scope only for those after it, so one pass from the end finds all that are called.
  const inPlay: (Pick<Helper, "program"> & { id: string })[] = [{ id: pack.id, program }];
  const roles: Role[] = [{ id: pack.id, playedBy: authorOf(pack.id), ownCopiesIn: [] }];
  for (const helper of helpers.toReversed()) {
    const withCopy = inPlay.filter((file) => file.program.names.includes(helper.name));
    const isCalled = inPlay.some(
      (file) => !withCopy.includes(file) && file.program.code.split(/[^\w$]+/).includes(helper.name),
    );
    if (isCalled) inPlay.push(helper);
    roles.unshift({
      id: helper.id,
      playedBy: isCalled ? authorOf(helper.id) : undefined,
      ownCopiesIn: withCopy.map(({ id }) => id),
    });
  }
  return { program, helpers, roles };
}
