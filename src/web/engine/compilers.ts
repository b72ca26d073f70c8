/** esbuild's script comes with its stand-in, so that the switch to it needs only the one large download. */
export { strip } from "../../core/sandbox/strip/strip.ts";
export { startEsbuild } from "./esbuild.ts";
