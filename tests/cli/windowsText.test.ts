import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { RIGHT, VOWEL } from "../support/assignments.ts";
import { brightspaceZip } from "../support/classes.ts";
import { scratch } from "../support/command.ts";
import { COMMAND } from "../support/package.ts";

const NODES = new Set([process.execPath, process.env.STEPWISE_SYSTEM_NODE ?? process.execPath]);

// Node 20's own decoder takes Windows-1252 for Latin-1, which has no Š, Ž or ’.
test.each([...NODES])("Windows-1252 keeps its letters, and so an extension, under %s", (node) => {
  const lab = `title: Zo\xEB\x92s lab\nexercises:\n  - { id: ${VOWEL}, points: 4 }\ndue: { at: 2026-11-03 23:59, zone: UTC }\n`;
  const { folder } = scratch({
    "lab.yaml": Buffer.from(lab, "latin1"),
    "later.csv": Buffer.from("student,due\n\x8Aimon \x8Eitn\xFD,2026-11-05 23:59\n", "latin1"),
    "class.zip": brightspaceZip([
      { name: "Šimon Žitný", id: 1, files: { "is-vowel.ts": RIGHT }, at: "2026-11-04T09:00:00" },
    ]),
  });
  const args = ["grade", "lab.yaml", "class.zip", "--out", "out", "--extensions", "later.csv"];
  const { stdout } = spawnSync(node, [COMMAND, ...args], { cwd: folder, encoding: "utf8" });
  expect(stdout).toContain("Zoë’s lab");
  expect(stdout).toContain("Šimon Žitný: 2026-11-05 23:59");
  expect(stdout).not.toContain("match no student");
});
