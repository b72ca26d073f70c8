const treasureValue = (g: number, c: number): number => g * 10 + c;
