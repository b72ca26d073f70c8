const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];

const state = { word: "", hidden: [] as string[], wrong: [] as string[] };

function draw(): void {
  console.log("╔═══════════════╗");
  for (const part of SNOWMAN.slice(state.wrong.length)) console.log(`║${part}║`);
  console.log("╚═══════════════╝");
  console.log([...state.word].map((letter) => `[${state.hidden.includes(letter) ? "_" : letter}]`).join(""));
  console.log(`❄️ ${6 - state.wrong.length} PARTS LEFT | WRONG: ${state.wrong.join(" ")}`);
}

const pool = [...WORDS];
while (pool.length > 1) pool.splice(Math.floor(Math.random() * pool.length), 1);
state.word = pool[0];
state.hidden = [...state.word];
do {
  draw();
  let letter = prompt(">>").toUpperCase();
  while (!/^[A-Z]$/.test(letter)) letter = prompt("A-Z ONLY >>").toUpperCase();
  state.hidden = state.hidden.filter((one) => one !== letter);
  if (!state.word.includes(letter) && !state.wrong.includes(letter)) state.wrong.push(letter);
} while (state.hidden.length > 0 && state.wrong.length < 6);
console.log(state.hidden.length === 0 ? "⛄ SNOWMAN IS SAVED ⛄" : "💧 SNOWMAN IS GONE 💧");
console.log(`WORD WAS: ${[...state.word].join(" ")}`);
