const getPrize = (level: number): number => 5 + (level - 1) * 3;
