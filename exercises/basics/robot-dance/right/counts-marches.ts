function spin(): void {
  console.log("~~~ The robot goes WHIRR ~~~");
}

function march(): void {
  console.log("Left foot: clank. Right foot: clonk.");
}

console.log("Here comes Clank, the dancing robot.");
let left = Number(prompt("How long is the dance?"));
let marches = 0;
while (left > 0) {
  if (marches === 2) {
    spin();
    marches = 0;
  } else {
    march();
    marches++;
  }
  left--;
}
console.log("And one more spin!");
spin();
console.log("Everyone claps.");
