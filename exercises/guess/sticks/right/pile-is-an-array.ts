const pile: string[] = Array(13).fill("/");
const remove = (count: number): boolean => pile.splice(0, count).length > 0 && pile.length === 0;
function human(): number {
  let answer: string;
  do {
    answer = prompt(`${pile.join("")} (${pile.length} sticks are left)\n>`).trim();
  } while (!/^[123]$/.test(answer) || Number(answer) > pile.length);
  return Number(answer);
}
let result = "";
do {
  const taken = human();
  if (remove(taken)) result = "You WIN :)";
  else {
    const copy = pile.length > 3 ? taken : pile.length;
    console.log("The computer takes", copy, "of the", pile.length);
    if (remove(copy)) result = "You LOSE :(";
  }
} while (!result);
console.log(result);
