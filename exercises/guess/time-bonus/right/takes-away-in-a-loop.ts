function getTimeBonus(seconds: number): number {
  let bonus = 10;
  for (let allowed = 30; allowed < seconds && bonus > 0; allowed += 10) bonus--;
  return bonus;
}
