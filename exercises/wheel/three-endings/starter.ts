const ANIMAL = "OTTER";
const MAX_CHANCES = 3;

/** Plays one game. */
function main(): void {
  let solved = false;
  let quit = false;
  let chancesLeft = MAX_CHANCES;
  while (!solved && chancesLeft >= 0) {
    const answer = prompt("Which animal?").toUpperCase();
    if (answer === ANIMAL) {
      solved = true;
    } else if (answer === "QUIT") {
      quit = true;
    } else {
      console.log("That is not right.");
      chancesLeft -= 1;
    }
  }
  if (solved) {
    console.log("You solved it!");
  } else {
    console.log("You are out of chances.");
  }
}

main();
