let isLocked = true;
for (let turn = 1; turn <= 3 && isLocked; turn++) {
  if (prompt(`Key ${turn}?`) === "silver") {
    console.log("Click. The chest opens.");
    isLocked = false;
  }
}
if (isLocked) console.log("Out of tries!");
