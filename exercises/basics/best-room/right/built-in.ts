const bestRoom = (finds: number[]): number => finds.indexOf(Math.max(...finds)) + 1;
