function between(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

export function main(): void {
  console.log("I will say too low or too high until I can say you got it.");
  const target = between(0, 99) + 1;
  for (let done = false; !done; ) {
    console.log("Your guess?");
    const n = Number(prompt());
    done = n === target;
    console.log(done ? "~~ you got it ~~" : n > target ? "~~ too high ~~" : "~~ too low ~~");
  }
  console.log("Bye!");
}

main();
