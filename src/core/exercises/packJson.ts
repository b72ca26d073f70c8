/** A pack in a file. Sites, autograders and open tabs of earlier releases hold this form, so its fields stay. */
import type { CaseChecks } from "../checks/cases/case.ts";
import type { Recording } from "../checks/reference.ts";
import type { Deck } from "../plans/cards/deck.ts";
import type { Brief } from "../plans/design/design.ts";
import {
  type CompiledSolution,
  type ExerciseKind,
  isSolved,
  kindOf,
  type Pack,
  type PackBase,
  type Solution,
  type SolvedPack,
} from "./pack.ts";

export interface PackJson extends PackBase {
  functionName?: string;
  isClass?: true;
  deck?: Deck;
  brief?: Brief;
  game?: string;
  checks: string | CaseChecks;
  solution?: Omit<CompiledSolution, "kind">;
  sealed?: true;
  recording?: Recording;
}

function solutionIn({ solution, sealed, recording }: PackJson): Solution {
  if (solution) return { kind: sealed ? "sealed" : "open", ...solution };
  return recording ? { kind: "recorded", recording } : { kind: "inline" };
}

/** A file has no `kind`: its fields tell the kinds apart. */
function kindIn({ functionName, deck, brief, game }: PackJson): ExerciseKind {
  if (brief && game) return { kind: "design", brief, game };
  return deck && game ? { kind: "plan", deck, game } : kindOf(functionName);
}

export function readPack(json: PackJson): Pack {
  const { functionName: _functionName, checks, sealed: _sealed, recording: _recording, ...rest } = json;
  return {
    ...rest,
    ...kindIn(json),
    solution: solutionIn(json),
    checks: typeof checks === "string" ? { kind: "code", bundle: checks } : { kind: "cases", data: checks },
  };
}

export function readSolvedPack(json: PackJson): SolvedPack {
  const pack = readPack(json);
  if (!isSolved(pack)) throw new Error(`The pack of ${pack.id} has no solution.`);
  return pack;
}

function solutionJson(solution: Solution): Pick<PackJson, "solution" | "sealed" | "recording"> {
  switch (solution.kind) {
    case "open":
    case "sealed": {
      const { kind, ...compiled } = solution;
      return { solution: compiled, ...(kind === "sealed" && { sealed: true }) };
    }
    case "recorded":
      return { sealed: true, recording: solution.recording };
    case "inline":
      return {};
  }
}

export function packJson({ kind, solution, checks, ...rest }: Pack): PackJson {
  // Any other kind needs a field in the file, for `kindIn` to know it by.
  kind satisfies "function" | "program" | "plan" | "design";
  return { ...rest, checks: checks.kind === "code" ? checks.bundle : checks.data, ...solutionJson(solution) };
}
