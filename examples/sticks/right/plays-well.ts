function ask(pile: number): number {
  while (true) {
    const answer = Number(prompt("Your move (1-3):"));
    if (Number.isInteger(answer) && answer >= 1 && answer <= Math.min(3, pile)) return answer;
    console.log("NOT ALLOWED, sorry");
  }
}

function play(pile: number): string {
  const rest = pile - ask(pile);
  if (rest === 0) return "*** you win ***";
  const reply = rest % 4 || 1;
  console.log("Hmm... I take", reply);
  if (reply === rest) return "*** I win ***";
  console.log("That makes", rest - reply, "left");
  return play(rest - reply);
}

console.log(play(13));
