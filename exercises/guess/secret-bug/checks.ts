export { default } from "../secret-number/checks.ts";
