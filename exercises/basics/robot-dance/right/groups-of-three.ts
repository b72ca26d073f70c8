function march(): void {
  console.log("clank clonk");
}

function spin(): void {
  console.log("whirr");
}

function dance(): void {
  const moves = Number(prompt("Moves:"));
  for (let group = 1; group <= Math.floor(moves / 3); group++) {
    march();
    march();
    spin();
  }
  for (let rest = 1; rest <= moves % 3; rest++) {
    march();
  }
  spin();
}

dance();
