import { findOrInstallHeadless } from "../../../scripts/chromium.ts";
import { build } from "./build.ts";

export default function setup() {
  build();
  // Once, before the test files start, so that two of them never install at the same time.
  findOrInstallHeadless();
}
