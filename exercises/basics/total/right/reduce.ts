const getTotal = (a: number[]): number => a.reduce((x, y) => x + y, 0);
