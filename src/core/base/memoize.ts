export interface MemoOptions<Input> {
  /** Inputs with the same key share an output. By default the key is the input itself. */
  keyOf?(input: Input): unknown;
  /** Beyond this many outputs, the least recently used one is dropped. */
  most?: number;
}

/** Makes each output once. A promise that turns out not to be worth keeping can `forget` itself. */
export function memoize<Input, Output extends object>(
  make: (input: Input, forget: () => void) => Output,
  { keyOf = (input) => input, most = Number.POSITIVE_INFINITY }: MemoOptions<Input> = {},
): (input: Input) => Output {
  const outputs = new Map<unknown, Output>();
  return (input) => {
    const key = keyOf(input);
    const output = outputs.get(key) ?? make(input, () => outputs.delete(key));
    // A map keeps the order of insertion, so its first key is the least recently used.
    outputs.delete(key);
    outputs.set(key, output);
    if (outputs.size > most) outputs.delete(outputs.keys().next().value);
    return output;
  };
}
