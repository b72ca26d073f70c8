/** How a route is declared. It cannot be declared without saying who may call it. */

import type { Context } from "hono";
import type { ZodType } from "zod";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { SolvedPack } from "../../core/exercises/pack.ts";
import type { ParamsOf, RouteName, Routes } from "../../core/protocol/routes.ts";
import type { StaffRole } from "../../core/protocol/shapes.ts";
import type { Store } from "../db/store.ts";
import type { Assignment, Tables } from "../db/tables.ts";
import type { GradingContext } from "../grading/task.ts";
import type { PasswordLimiter } from "./limits.ts";

export type AccountRow = Tables["accounts"];
export type ClassRow = Tables["classes"];

/** What every handler is given. */
export interface Services extends GradingContext {
  store: Store;
  /** With `--exercises` and `--private`. */
  catalogue: Catalogue<SolvedPack>;
  /** From `--url`. */
  publicUrl?: URL;
  passwordTries: PasswordLimiter;
}

/** The access rules, each with what it has found out by the time that the handler runs. */
interface Admitted {
  anyone: { account?: AccountRow };
  account: { account: AccountRow };
  /** May create classes. */
  teacher: { account: AccountRow };
  student: { account: AccountRow; classId: string };
  /** An assistant or the instructor of the class that the path's `:class` or `:assignment` belongs to. */
  staff: { account: AccountRow; classId: string; role: StaffRole };
  instructor: { account: AccountRow; classId: string; role: "instructor" };
}
export type Access = keyof Admitted;

/** The rows that the path names. Each is known to be of the caller's class. */
export interface Named {
  class: ClassRow;
  assignment: Assignment;
  student: AccountRow;
}

export type Call<Name extends RouteName, Rule extends Access> = Services &
  Admitted[Rule] &
  Pick<Named, keyof ParamsOf<Name> & keyof Named> & {
    /** A handler must itself check any that is not in `Named`. */
    params: ParamsOf<Name>;
    body: Routes[Name]["body"];
    http: Context;
  };

interface Rules<Rule extends Access> {
  access: Rule;
  /** The largest body. By default 16 kB. */
  mostBytes?: number;
  /** For each account, on each server, besides the limit on all its requests. */
  perMinute?: number;
}

type BodyRule<Body> = undefined extends Body ? { body?: undefined } : { body: ZodType<Body> };
/** A route that has nothing to say may return nothing. A file is sent as a `Response`. */
type Reply<Value> = [Value] extends [Blob]
  ? Promise<Response>
  : Record<string, never> extends Value
    ? Promise<Value> | Promise<void>
    : Promise<Value>;

export interface Route extends Rules<Access> {
  name: RouteName;
  body?: ZodType;
  handle(call: object): Promise<unknown>;
}

export function route<Name extends RouteName, Rule extends Access>(
  name: Name,
  rules: Rules<Rule> & BodyRule<Routes[Name]["body"]>,
  handle: (call: Call<Name, Rule>) => Reply<Routes[Name]["reply"]>,
): Route {
  return { name, ...rules, handle };
}
