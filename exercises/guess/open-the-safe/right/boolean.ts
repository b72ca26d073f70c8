let isOpen = false;
while (!isOpen) {
  isOpen = Number(prompt("What is the code?")) === 25;
  if (isOpen) console.log("Click! The safe opens");
  else console.log("That is the wrong code");
}
