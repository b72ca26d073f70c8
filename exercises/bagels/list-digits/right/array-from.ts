const listDigits = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
