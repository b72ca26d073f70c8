// expect: should say only "safe opens"
let isOpen = false;
while (!isOpen) {
  if (Number(prompt("Code:")) === 25) {
    console.log("The safe opens.");
    isOpen = true;
  }
  console.log("Wrong code.");
}
