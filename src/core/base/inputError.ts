/** Something wrong with what a person gave. The message says where and why, and is fit to show to them. */
export class InputError extends Error {
  /** Reads `file:line: cause`. */
  static at(file: string, cause: string, line?: number): InputError {
    return new InputError(`${file}${line === undefined ? "" : `:${line}`}: ${cause}`);
  }
}
