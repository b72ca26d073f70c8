// Rings the bell once.
function ringBell(): void {
  console.log("Ding dong!");
}

// Opens the gate.
function openGate(): void {
  console.log("The gate opens.");
}

const visitors = Number(prompt("How many visitors?"));

// 1. For each visitor, ring the bell.

// 2. Open the gate.
