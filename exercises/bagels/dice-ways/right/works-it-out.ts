const countWays = (sides: number, total: number): number => Math.max(0, sides - Math.abs(sides + 1 - total));
