export const getSecretNum = (count: number): string => {
  const digits = new Set<number>();
  while (digits.size < count) digits.add(Math.floor(Math.random() * 10));
  return [...digits].join("");
};
