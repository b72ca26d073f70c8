function main(): void {
  for (;;) {
    const text = prompt("I say too low or too high. Type 0 to stop.");
    if (text === "0") return console.log("number was: 42");
    if (text === "42") return console.log("you got it");
    console.log(Number(text) > 42 ? "too high" : "too low");
  }
}
main();
