/** An instructor's folder, `mine/`: a function and a game that read a table of scores, with pictures. */
import { join } from "node:path";
import { buildFolder } from "../../src/node/buildFolder.ts";
import { scratch } from "./command.ts";

export const SCORES = "Zoë,120\nAda,340\nJosé,95\nNia,210";

/** It tries to run a script in each way that an SVG can. */
export const PODIUM = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 200" onload="document.title = 'ran'">
  <script>document.title = "ran";</script>
  <path d="M10 190V110H200V60H400V140H590V190Z" fill="none" stroke="black" stroke-width="3"/>
  <g font-size="30" font-family="sans-serif" text-anchor="middle">
    <text x="105" y="95">Nia 210</text><text x="300" y="45">Ada 340</text><text x="495" y="125">Zoë 120</text>
  </g>
</svg>`;

/** One pixel. */
export const DOT = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

export const BEST = `function bestPlayer(): string {
  let best = "";
  let most = -1;
  for (const line of readFile("scores.txt").split("\\n")) {
    const [name, score] = line.split(",");
    if (Number(score) > most) {
      best = name;
      most = Number(score);
    }
  }
  return best;
}
`;

export const READS_AT_THE_TOP = `const rows = readFile("./scores.txt").trim().split("\\n").map((line) => line.split(","));
rows.sort((a, b) => Number(b[1]) - Number(a[1]));
function bestPlayer(): string {
  return rows[0][0];
}
`;

export const COPIES_THE_DATA = BEST.replace('readFile("scores.txt")', JSON.stringify(SCORES));

export const GAME = `console.log(readFile("banner.txt"));
const name = prompt("Who are you?");
console.log(name === bestPlayer() ? "You are the champion!" : "Keep trying.");
`;

export const HALL_OF_FAME: Record<string, string | Uint8Array> = {
  "mine/hall/best/task.md": `---
title: The best player
function: bestPlayer
files: [scores.txt]
hints:
  - "Look at one line at a time. ![A dot](pictures/dot.png)"
---
Each line of \`scores.txt\` has a name, a comma and a score. Read it with \`readFile("scores.txt")\`.

![A podium, with Ada on the highest step](podium.svg)

Return the name with the highest score. If two are equal, return the first.
`,
  "mine/hall/best/scores.txt": `${SCORES}\n`,
  "mine/hall/best/podium.svg": PODIUM,
  "mine/hall/best/pictures/dot.png": DOT,
  "mine/hall/best/starter.ts": 'function bestPlayer(): string {\n  return "";\n}\n',
  "mine/hall/best/solution.ts": BEST,
  "mine/hall/best/checks.ts": `import { defineChecks, edgeCases, examples } from "stepwise/checks";

export default defineChecks([
  examples("Our own table", [[]]),
  examples("Another table", [[]], { files: { "scores.txt": "Li,9\\nOmar,10\\n" } }),
  edgeCases("Equal scores", [[]], { files: { "scores.txt": "Sam,5\\nTia,5" } }),
]);
`,
  "mine/hall/best/right/reads-at-the-top.ts": READS_AT_THE_TOP,
  "mine/hall/best/wrong/copies-the-data.ts": `// expect: should return "Omar"\n${COPIES_THE_DATA}`,
  "mine/hall/best/wrong/last-wins.diff": `// expect: should return "Sam"
-if (Number(score) > most) {
+if (Number(score) >= most) {
`,
  "mine/hall/game/task.md": `---
title: The hall of fame
uses: [hall/best]
files: [banner.txt]
---
Print \`banner.txt\`, and ask for a name. Say \`champion\` to the best player, and \`keep trying\` to anyone else.
`,
  "mine/hall/game/banner.txt": `\n\\o/ \`HALL\` <of> \${FAME} &amp;\n`,
  "mine/hall/game/starter.ts": "// Write the game here.\n",
  "mine/hall/game/solution.ts": GAME,
  "mine/hall/game/checks.ts": `import { defineChecks, dialogue } from "stepwise/checks";

const rivals = ["champion", "keep trying"];

export default defineChecks([
  dialogue("The best player", [["Ada", "champion"]], { rivals }),
  dialogue("A record is broken", [["Ada", "keep trying"]], { rivals, files: { "scores.txt": "Ada,1\\nBo,2" } }),
]);
`,
  "mine/hall/game/wrong/always-ada.diff": `// expect: keep trying
-console.log(name === bestPlayer() ? "You are the champion!" : "Keep trying.");
+console.log(name === "Ada" ? "You are the champion!" : "Keep trying.");
`,
  "mine/labs/fame.yaml":
    "title: Fame\nid: fame\nexercises:\n  - { id: hall/best, points: 6 }\n  - { id: hall/game, points: 4 }\n",
};

export const TASK = "mine/hall/best/task.md";

/** A change to the function's `task.md`. */
export const taskWith = (old: string, text: string) => ({
  [TASK]: String(HALL_OF_FAME[TASK]).replace(old, () => text),
});

/** The packs of the folder, with these files changed. */
export async function buildHall(changes: typeof HALL_OF_FAME = {}) {
  const { folder } = scratch({ ...HALL_OF_FAME, ...changes });
  const { packs } = await buildFolder(join(folder, "mine"));
  return { best: packs.get("hall/best"), game: packs.get("hall/game"), packs };
}
