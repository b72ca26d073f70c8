import ts from "typescript";
import { createTypeChecker, type TypeChecker } from "../../../core/feedback/typeChecker.ts";

const libs = import.meta.glob<string>(
  ["/node_modules/typescript/lib/lib.{es5,decorators*,es201[5-9]*,es202[0-3]*}.d.ts", "!**/*.full.d.ts"],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

/** For workers alone: it brings in the whole compiler. */
export const typeChecker: TypeChecker = createTypeChecker(
  ts,
  (name) => libs[`/node_modules/typescript/lib/${name}`],
);
