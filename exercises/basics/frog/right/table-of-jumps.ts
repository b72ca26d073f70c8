const GAINS = [0, 0, 3, 4, 5, 6];
let height = 0;
for (let turn = 1; height < 10; turn++) {
  height = Math.min(10, height + (prompt(`Turn ${turn}?`) === "jump" ? GAINS[rollDie(6) - 1] : 2));
  console.log(`Height ${height}, with ${10 - height} metres left`);
  if (height === 10) console.log(`That took ${turn}.`);
}
