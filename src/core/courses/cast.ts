import { isSolved, type Pack } from "../exercises/pack.ts";
import { READ_FILE } from "../exercises/reader.ts";
import type { Helper, Program } from "../sandbox/types.ts";

/** Whose code plays one part of the game. */
export interface Role {
  /** The part's exercise. */
  id: string;
  /** Undefined when nothing in this game calls the exercise's function. */
  playedBy?: "learner" | "stand-in";
  /** The exercises whose files declare a function of this name themselves, and so never call this part. */
  copiesIn: string[];
}

export interface Cast {
  program: Program;
  helpers: Helper[];
  roles: Role[];
}

/** The game, with each program in `passed` (by exercise id) replacing that exercise's reference. */
export function castGame(pack: Pack, passed: ReadonlyMap<string, Program>): Cast {
  const program = passed.get(pack.id) ?? (isSolved(pack) && pack.solution.program);
  if (!program) throw new Error(`${pack.id} is sealed, so it cannot stand in a game.`);
  const helpers = pack.helpers.map(({ id, name, program }) => ({
    id,
    name,
    program: passed.get(id) ?? program,
  }));
  const authorOf = (id: string): Role["playedBy"] => (passed.has(id) ? "learner" : "stand-in");

  // A helper is in scope only for those after it, so one pass from the end finds all that are called.
  const inPlay: (Pick<Helper, "program"> & { id: string })[] = [{ id: pack.id, program }];
  const roles: Role[] = [{ id: pack.id, playedBy: authorOf(pack.id), copiesIn: [] }];
  for (const helper of helpers.toReversed()) {
    const withCopy = inPlay.filter((file) => file.program.names.includes(helper.name));
    const isCalled = inPlay.some(
      (file) => !withCopy.includes(file) && file.program.code.split(/[^\w$]+/).includes(helper.name),
    );
    if (isCalled) inPlay.push(helper);
    roles.unshift({
      id: helper.id,
      playedBy: isCalled ? authorOf(helper.id) : undefined,
      copiesIn: withCopy.map(({ id }) => id),
    });
  }
  return { program, helpers, roles: roles.filter(({ id }) => id !== READ_FILE) };
}
