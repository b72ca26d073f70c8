const countEmpty = (finds: number[]): number => finds.filter((coins) => !coins).length;
