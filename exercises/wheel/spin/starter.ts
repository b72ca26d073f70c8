const WEDGES = [0, 100, 200, 300, 500, 900];

// Write spinWheel here.

/** Tests spinWheel. */
function main(): void {
  // Call your function many times here, and print what it returns.
}

main();
