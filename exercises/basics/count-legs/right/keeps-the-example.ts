function dragonWings(dragons: number): number {
  return dragons * 2;
}
function countLegs(spiders: number): number {
  return dragonWings(spiders) * 4;
}
console.log(countLegs(3));
