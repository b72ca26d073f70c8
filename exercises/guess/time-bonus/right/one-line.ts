const getTimeBonus = (time: number): number => Math.max(0, Math.min(10, 13 - Math.ceil(time / 10)));
