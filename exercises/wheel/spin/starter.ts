const WEDGES = [0, 100, 200, 300, 500, 900];

/** Gives the prize on a random wedge. 0 means bankrupt. */
function spinWheel(): number {
  // 4.1 Spin the wheel.
  return -1;
}

/** Tests spinWheel. */
function main(): void {
  for (let i = 0; i < 20; i += 1) {
    console.log(spinWheel());
  }
}

main();
