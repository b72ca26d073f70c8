// 1. Start with a closed chest, and no tries used.
let isOpen = false;
let tries = 0;

// 2. While the chest is closed and tries are left:
while (!isOpen && tries < 3) {
  // 2.1 Ask for a key.
  const key = prompt("Which key?");
  // 2.2 Count the try.
  tries++;
  // 2.3 If the key is silver, remember that the chest is open.
  if (key === "silver") {
    isOpen = true;
  }
}

// 3. Say how it ended.
if (isOpen) {
  console.log("The chest opens!");
} else {
  console.log("You are out of tries.");
}
