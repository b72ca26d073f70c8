// 1. Pick 1 or 2 at random.
const side = Math.floor(Math.random() * 2) + 1;

// 2. Say which side is up.
if (side === 1) {
  console.log("It is heads!");
} else {
  console.log("It is tails!");
}
