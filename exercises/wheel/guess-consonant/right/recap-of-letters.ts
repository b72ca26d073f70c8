
function main(): void {
  const used: boolean[] = new Array(26).fill(false); const tried: string[] = []; let n = 0, won = false;
  while (!won && n < 5) {
    const c = getAConsonant(used); n++; tried.push(c); const left = 5 - n;
    won = c === "X";
    if (!won) { console.log(`That is not right. ${left} guesses left.`); }
  }
  if (won) { console.log(`You correctly guessed X in ${n} tries.`); } else { console.log("You did not guess X."); }
  console.log(tried.map((c,i)=>`${i+1}. ${c}: ${c==="X"?"right":"not right"}`).join("\n"));
}
main();
