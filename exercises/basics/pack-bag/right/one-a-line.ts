const things: string[] = [];
let answer = "";
while (answer !== "done") {
  answer = prompt("Next thing, or done:");
  if (answer !== "done") {
    things.push(answer);
    console.log(`The ${answer} goes in.`);
  }
}
console.log("You carry:");
console.log(things.join("\n"));
console.log("That makes", things.length, "things. All done!");
