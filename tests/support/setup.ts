import { findOrInstallHeadless } from "../../scripts/chromium.ts";

// Once, before the test files start, so that two of them never install at the same time.
export default function setup() {
  findOrInstallHeadless();
}
