export { default } from "../plan/checks.ts";
