const legal = (n: number, pile: number): boolean => [1, 2, 3].includes(n) && n <= pile;
function play(pile: number, news: string): string {
  const n = Number(prompt(`${news}${pile} sticks left - take how many?`));
  if (!legal(n, pile)) return play(pile, "Try again. ");
  if (n === pile) return "you win";
  if (pile - n < 4) return `computer takes ${pile - n}, so you lose`;
  return play(pile - n - 1, "computer takes 1, ");
}
console.log(play(13, ""));
