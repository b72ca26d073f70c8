// 1. The first fish is the biggest so far.
let biggest = Number(prompt("First fish?"));

// 2. If the second fish is bigger, remember it.
const second = Number(prompt("Second fish?"));
if (second > biggest) {
  biggest = second;
}

// 3. If the third fish is bigger, remember it.
const third = Number(prompt("Third fish?"));
if (third > biggest) {
  biggest = third;
}

// 4. Print the biggest.
console.log(`Biggest: ${biggest}`);
