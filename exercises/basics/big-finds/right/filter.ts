const bigFinds = (a: number[]): number[] => a.filter((n) => n >= 5);
