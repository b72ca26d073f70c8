let heavy = 0;
let isDone = false;
while (!isDone) {
  const weight = Number(prompt("Weight?"));
  if (weight === 0) {
    isDone = true;
  } else if (weight <= 20) {
    console.log("That one is light.");
  } else {
    heavy += 1;
  }
}
console.log(`HEAVY BAGS ${heavy}`);
