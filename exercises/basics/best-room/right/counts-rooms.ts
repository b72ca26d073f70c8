function bestRoom(finds: number[]): number {
  let most = -1;
  let answer = 0;
  let room = 0;
  for (const coins of finds) {
    room++;
    if (coins > most) {
      most = coins;
      answer = room;
    }
  }
  return answer;
}

console.log(bestRoom([4, 9, 6]));
