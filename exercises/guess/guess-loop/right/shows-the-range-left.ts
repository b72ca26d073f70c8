const secret = Math.floor(Math.random() * 100) + 1;
let low = 1;
let high = 100;
let guess = 0;
while (guess !== secret) {
  guess = Number(prompt(`Between ${low} and ${high}:`));
  if (guess < secret) {
    console.log("Too low");
    low = Math.max(low, guess + 1);
  } else if (guess > secret) {
    console.log("Too high");
    high = Math.min(high, guess - 1);
  } else {
    console.log("You got it!");
  }
}
