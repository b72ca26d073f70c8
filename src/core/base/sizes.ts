export const MB = 1_000_000;

export function overLimit(bytes: number, limit: number): string {
  return `${Math.ceil((bytes * 10) / MB) / 10} MB, and the limit is ${limit / MB} MB`;
}
