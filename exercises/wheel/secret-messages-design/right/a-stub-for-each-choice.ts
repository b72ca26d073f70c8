// Does menu choice 1.
function doEncode(): void {
  // 1.2.1 Get a message and a key (rules 2, 3)
  // 1.2.2 Move the letters forward, and keep the rest (rules 4, 6)
}

// Does menu choice 2.
function doDecode(): void {}

// Does menu choice 3.
function doCrack(): void {}

// A tool for codes.
function main(): void {
  // 1. Repeat until 4
  let choice = "";
  while (choice !== "4") {
    // 1.1 Offer the menu (rule 1)
    choice = prompt("1 encode, 2 decode, 3 crack, 4 quit");
    // 1.2 Encode
    if (choice === "1") doEncode();
    // 1.3 Decode (rule 5)
    if (choice === "2") doDecode();
    // 1.4 Crack (rule 7)
    if (choice === "3") doCrack();
  }
  // 2. Leave (rule 8)
  console.log("Goodbye");
}

main();
