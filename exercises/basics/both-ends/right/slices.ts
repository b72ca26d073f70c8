const bothEnds = (word: string): string => word.slice(0, 1) + word.slice(-1);
