const getTurnLabel = (made: number, most: number): string => ["Guess", made + 1, "of", most].join(" ") + ".";
