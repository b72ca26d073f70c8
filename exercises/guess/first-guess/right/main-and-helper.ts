const reply = (guess: number): string => {
  if (guess === 42) return "you got it";
  return guess > 42 ? "too high" : "too low";
};

export function main(): void {
  console.log(reply(Number(prompt())));
}

main();
