console.log("I will say warmer or colder.");
const gaps: number[] = [];
while (!gaps.includes(0)) {
  const gap = Math.abs(Number(prompt(">")) - 42);
  const old = gaps[gaps.length - 1];
  gaps.push(gap);
  if (gap === 0) console.log("YOU GOT IT");
  else if (gaps.length === 1) console.log("KEEP GOING");
  else console.log(["WARMER", "SAME DISTANCE", "COLDER"][Math.sign(gap - old) + 1]);
}
