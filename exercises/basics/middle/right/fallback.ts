const middle = (a: number[]): number => a[a.length >> 1] ?? 0;
