const countMistakes = (a: string, b: string): number => [...a].filter((c, i) => c !== b[i]).length;
