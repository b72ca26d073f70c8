function firstPlusLast(a: number[]): number {
  return a[a.length - 1] + a[0];
}

console.log(firstPlusLast([4, 1, 6]));
