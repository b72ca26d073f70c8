function play(reply: string, old: number): void {
  const gap = Math.abs(42 - Number(prompt(`${reply} Your guess:`)));
  if (gap === 0) console.log("You got it!");
  else play(old < 0 ? "Keep going." : gap < old ? "Warmer!" : gap > old ? "Colder!" : "Same distance.", gap);
}
play("Hello.", -1);
