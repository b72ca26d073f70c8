const countLetter = (t: string, l: string): number => t.split(l).length - 1;
