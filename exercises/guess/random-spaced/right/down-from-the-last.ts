const randomSpaced = (a: number, b: number, gap: number): number =>
  b - gap * Math.floor(Math.random() * ((b - a) / gap + 1));
