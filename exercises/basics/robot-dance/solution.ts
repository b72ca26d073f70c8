const SPIN_EVERY = 3;

// Makes the robot march.
function march(): void {
  console.log("Clank!");
  console.log("Clonk!");
}

// Makes the robot spin.
function spin(): void {
  console.log("Whirr!");
}

// 1. Ask how many moves the dance has.
const moves = Number(prompt("How many moves?"));

// 2. For each move, spin or march.
for (let move = 1; move <= moves; move++) {
  if (move % SPIN_EVERY === 0) {
    spin();
  } else {
    march();
  }
}

// 3. Do the extra spin.
spin();
