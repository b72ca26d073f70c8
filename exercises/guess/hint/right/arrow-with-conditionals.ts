export const getHint = (a: number, b: number): string => (a === b ? "You got it!" : a > b ? "Too high" : "Too low");
