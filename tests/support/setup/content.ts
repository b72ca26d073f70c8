import { build } from "./build.ts";

export default function setup() {
  build("--no-site");
}
