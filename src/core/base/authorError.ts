/** A mistake in an exercise's folder. Its message starts with the file and, where known, the line. */
export class AuthorError extends Error {
  constructor(file: string, message: string, line?: number) {
    super(`${file}${line === undefined ? "" : `:${line}`}: ${message}`);
  }
}
