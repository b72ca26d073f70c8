const sortClues = (text: string): string => text.split(" ").toSorted().join(" ");
