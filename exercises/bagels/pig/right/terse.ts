const s = [0, 0];
let p = 0;
let pot = 0;
while (s[0] < 30 && s[1] < 30) {
  const a = prompt(`player 1 has ${s[0]} player 2 has ${s[1]} pot is ${pot} player ${p + 1} to play >`);
  if (a === "r") {
    const d = Math.ceil(Math.random() * 6);
    console.log("rolled", d);
    pot = d === 1 ? 0 : pot + d;
    if (d === 1) p = 1 - p;
  } else if (a === "h") {
    s[p] += pot;
    pot = 0;
    p = 1 - p;
  }
}
console.log("winner is player", s[0] >= 30 ? 1 : 2);
