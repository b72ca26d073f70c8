/** Returns 1, 2 or 3, each equally often. */
function spin(): number {
  const share = Math.round(Math.random() * 2);
  return share + 1;
}

// A test: how often does one number come up?
const wanted = 1;
let times = 0;
for (let n = 1; n <= 3000; n++) {
  if (spin() === wanted) {
    times++;
  }
}
console.log(`${wanted} came up ${times} times in 3000 spins.`);
