// Rings the bell once.
function ringBell(): void {
  console.log("Ding dong!");
}

// Opens the gate.
function openGate(): void {
  console.log("The gate opens.");
}

const visitors = Number(prompt("How many visitors?"));
for (let count = 1; count <= visitors; count++) {
  ringBell();
}
openGate();
