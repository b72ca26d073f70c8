export const getScore = (w: boolean, n: number, limit: number): number => (w ? limit - n + 1 : 0);
