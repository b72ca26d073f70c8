import type { Followed } from "../follow.ts";

/** A step of a program. */
export interface StepInCode {
  code: string;
  /** Declares the helpers that the program may call. */
  declarations: string;
  /** The step's id in `planOf(code)`. */
  step: number;
}

export interface Parameter {
  name: string;
  type: string;
  /** Its name in `headerOf`, so that a new name is carried into the body. A new parameter has none. */
  was?: string;
}

/** Written as `@example prizeFor(300, 2) gives 600`. */
export interface Example {
  /** What stands between the brackets: `300, 2`. */
  inputs: string;
  result: string;
}

/** All of a function but its work. Types and values are code, as the learner typed it. */
export interface Header {
  name: string;
  parameters: Parameter[];
  /** `void` when it gives nothing back. */
  resultType: string;
  /** What a stub returns. Empty for the type's usual first value. A function that is written has none. */
  standIn?: string;
  comment: string;
  examples: Example[];
}

export interface Offered extends Header {
  /** Why the step cannot be given a header of its own. It may still be given the name of a function that exists. */
  obstacle?: string;
}

export interface Refactored extends Followed {
  /** The code is as it was, and the one remark says why. */
  isRefused: boolean;
}

/** What needs scopes and types. A page reaches it through `askLanguage`, so TypeScript is loaded only when it is used. */
export interface Refactorer {
  /** Makes the step a function that is given what it uses, or renames the function that it is. */
  nameStep(target: StepInCode, name: string): Refactored;
  /** The header of the step's function, or the one that it would get. Undefined while the code cannot be read. */
  headerOf(target: StepInCode): Offered | undefined;
  /** Gives the step's function this header, and makes that function first if there is none. Its calls follow. */
  setHeader(target: StepInCode, header: Header): Refactored;
}
