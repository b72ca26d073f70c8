import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Html, html } from "../../core/grading/reports/html.ts";
import { TEMPLATES_DIR } from "../paths.ts";
import type { SLOTS } from "./slots.ts";

type Slot = keyof typeof SLOTS;
type Filling = Partial<Record<Exclude<Slot, "root">, string | Html>>;

/** The page for `path`, from one of `src/pages/templates/`. Text is escaped, and never searched for slots. */
export async function fillTemplate(
  name: "exercise" | "lab",
  path: string,
  filling: Filling,
): Promise<string> {
  const template = await readFile(join(TEMPLATES_DIR, name, "index.html"), "utf8");
  const values = { ...filling, root: "../".repeat(path.split("/").length - 1) };
  return template.replace(/%%([a-z]+)%%/g, (_, slot: Slot) => html`${values[slot]}`.markup);
}
