const getCloseness = (a: number, b: number): string => (a === b ? "Right" : Math.abs(a - b) < 6 ? "Close" : "Far");
