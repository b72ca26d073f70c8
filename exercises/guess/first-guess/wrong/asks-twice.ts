// expect: asked a question without replying
// cause: Every call to prompt asks a new question. Ask once, keep the answer in a variable, and compare that.
const secret = 42;


if (Number(prompt("Take a guess:")) < secret) {
  console.log("Too low");
} else if (Number(prompt("Take a guess:")) > secret) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
