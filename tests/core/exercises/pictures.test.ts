import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { detachFiles } from "../../../scripts/detachFiles.ts";
import { contentsOf, PICTURE_TAG } from "../../../src/core/exercises/attachments/addresses.ts";
import { buildFolder } from "../../../src/node/buildFolder.ts";
import { scratch } from "../../support/command.ts";
import { buildHall, DOT, HALL_OF_FAME, PODIUM, taskWith } from "../../support/hallOfFame.ts";

const SVG = "mine/hall/best/podium.svg";
const showing = (markdown) => taskWith("![A podium, with Ada on the highest step](podium.svg)", markdown);
const picturesIn = (html) =>
  [...html.matchAll(PICTURE_TAG)].map(([, , address]) => Buffer.from(contentsOf(address).bytes));

test("a task and a hint hold their pictures, and another picture leaves the hash alone", async () => {
  const { best } = await buildHall();
  expect(picturesIn(best.hints[0])).toEqual([DOT]);
  expect(best.taskHtml).toContain('alt="A podium, with Ada on the highest step"');
  const redrawn = await buildHall({ [SVG]: PODIUM.replace("black", "blue") });
  expect(redrawn.best.taskHtml).not.toBe(best.taskHtml);
  expect(redrawn.best.hash).toBe(best.hash);
});

test.for([
  ['viewBox="0 0 600 200"', 'width="600" height="200"'],
  ["viewBox='0,0,60,20' width='3in' height=\"100%\"", 'width="288" height="96"'],
  ['stroke-width="9" height="30" viewBox="0 0 6 2"', 'width="90" height="30"'],
])("an SVG with %s keeps its size, as an image inside one that has no script", async ([given, size]) => {
  const drawn = PODIUM.replace('viewBox="0 0 600 200"', given);
  const [picture] = picturesIn((await buildHall({ [SVG]: drawn })).best.taskHtml);
  expect(String(picture).replace(/^<svg [^>]*>/, "")).toBe(
    `<image ${size} href="data:image/svg+xml;base64,${Buffer.from(drawn).toString("base64")}"/></svg>`,
  );
});

test.for([
  "![A dot][dot]\n\n[dot]: ./pictures/dot.png",
  "![A dot](<my dot & é.PNG>)",
  "<img width=40 alt='A \"dot\"' src='pictures/dot.png'/>",
])("%j shows a picture", async (markdown) => {
  const { best } = await buildHall({ ...showing(markdown), "mine/hall/best/my dot & é.PNG": DOT });
  expect(picturesIn(best.taskHtml)).toEqual([DOT]);
});

test("code, a comment and a data: address are left as they are", async () => {
  const inline = `data:image/png;base64,${DOT.toString("base64")}`;
  const { best } = await buildHall(showing(`\`![](a b.png)\` <!-- <img src="b.png"> --> ![](${inline})`));
  expect(best.taskHtml).toContain(
    `<code>![](a b.png)</code> <!-- <img src="b.png"> --> <img src="${inline}" alt="">`,
  );
});

test.for([
  ["10: The picture board.png is missing.", showing("![A board](board.png)")],
  ["11: The picture podium.svg needs alt text", showing("![A podium](podium.svg)\n![](podium.svg)")],
  ["6: The picture dot.png is missing.", taskWith("pictures/", "")],
  [
    "10: The picture ../game/a.png is outside",
    { ...showing("![A](../game/a.png)"), "mine/hall/game/a.png": DOT },
  ],
  ["10: The picture /a.png is outside", showing("![A](/a.png)")],
  [
    "10: The picture https://example.com/a.png is on another site",
    showing("![A](https://example.com/a.png)"),
  ],
  ["10: The picture a.bmp is not a PNG, JPEG, GIF, WebP or SVG", showing("![A](a.bmp)")],
  [
    "10: The picture my a.png has a space in its name, so write it as (<my a.png>).",
    showing("![A](my a.png)"),
  ],
  ["6: The picture pictures/dot.png is not a PNG", { "mine/hall/best/pictures/dot.png": "Not found" }],
  ["10: The picture podium.svg cannot be shown.", { [SVG]: '<svg viewBox="0 0 1 1"/>' }],
  ["10: The picture podium.svg has no size.", { [SVG]: '<svg xmlns="http://www.w3.org/2000/svg"/>' }],
  [
    "10: The picture podium.svg brings the pictures to 501 kB, and the limit is 500 kB",
    { [SVG]: "x".repeat(500_000) },
  ],
])("task.md:%s", async ([message, changes]) => {
  await expect(buildHall(changes)).rejects.toThrow(`hall/best/task.md:${message}`);
});

test("a link out of the folder is not followed", async () => {
  const { folder } = scratch({ ...HALL_OF_FAME, ...showing("![A](linked.png)"), "elsewhere.png": DOT });
  symlinkSync(join(folder, "elsewhere.png"), join(folder, "mine/hall/best/linked.png"));
  await expect(buildFolder(join(folder, "mine"))).rejects.toThrow("linked.png is outside");
});

test("a built page links to its pictures and long files, and keeps their room", async () => {
  const table = "Ada,1\n".repeat(30_000).trim();
  const { best } = await buildHall({ "mine/hall/best/scores.txt": table });
  const { html, files } = await detachFiles(best.taskHtml, "../");
  const [[text, textBytes], [picture, pictureBytes]] = files;
  expect([String(Buffer.from(textBytes)), Buffer.from(pictureBytes)]).toEqual([
    table,
    ...picturesIn(best.taskHtml),
  ]);
  expect(html).toContain(`href="../${text}"`);
  expect(html).toMatch(new RegExp(`loading="lazy" src="../${picture}" alt=.*600 / 200" width="600">`));
  expect(html.length).toBeLessThan(2000);
});
