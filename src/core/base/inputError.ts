/** Something wrong with a file that a person gave. The message names the file, the place and the cause. */
export class InputError extends Error {}
