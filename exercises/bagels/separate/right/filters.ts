const separate = (all: number[]): string =>
  [0, 1].map((left) => all.filter((n) => n % 2 === left).join(" ")).join(" | ");
