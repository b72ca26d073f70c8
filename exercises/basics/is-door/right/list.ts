const isDoor = (n: number): boolean => [1, 2, 3].includes(n);
