const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];
const w = WORDS[Math.floor(Math.random() * 10)].toLowerCase();
let n = 6;
while (n) {
  const g = prompt(`${n} guesses left>`).toLowerCase();
  if (!/^[a-z]{5}$/.test(g)) continue;
  console.log(g === w ? "you got it" : [...g].map((c, i) => (c === w[i] ? c : w.includes(c) ? "?" : "_")).join(""));
  n = g === w ? 0 : n - 1;
}
console.log("word was", w);
