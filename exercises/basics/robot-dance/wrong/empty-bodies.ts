// expect: function
function march(): void {}

function spin(): void {}

const moves = Number(prompt("How many moves?"));
for (let move = 1; move <= moves; move++) {
  if (move % 3 === 0) {
    spin();
    console.log("Whirr!");
  } else {
    march();
    console.log("Clank! Clonk!");
  }
}
spin();
console.log("Whirr!");
