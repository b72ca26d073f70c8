// expect: After the answer "3", the program should say "you bake 18", but it said "you bake 0"
// cause: The variable that is printed stays at 0. A const or let inside the function makes a separate variable.
let cakes = 0;

function bake(): void {
  const trays = Number(prompt("How many trays?"));
  const cakes = trays * 6;
}

bake();
console.log(`You bake ${cakes} cakes.`);
