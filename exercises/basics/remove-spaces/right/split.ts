const removeSpaces = (text: string): string => text.split(" ").join("");
