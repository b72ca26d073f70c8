const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];
const w = WORDS[Math.floor(Math.random() * 6)].toLowerCase();
const seen = new Set<string>();
let n = 0;
while (n < 6 && [...w].some((c) => !seen.has(c))) {
  console.log(SNOWMAN.slice(n).join("\n"));
  const c = prompt(`${w.replace(/./g, (x) => (seen.has(x) ? x : "_"))} ${6 - n} parts left>`).toLowerCase();
  if (!/^[a-z]$/.test(c) || seen.has(c)) continue;
  seen.add(c);
  if (!w.includes(c)) n++;
}
console.log(n < 6 ? "snowman is saved" : "snowman is gone", "word was", w);
