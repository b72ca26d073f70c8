import { setFlagsFromString } from "node:v8";

// V8 would spend seconds optimising parts of esbuild that run for milliseconds. QuickJS soon passes this budget.
setFlagsFromString("--wasm-tiering-budget=500000000");
