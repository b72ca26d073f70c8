/** What to say of code that is legal elsewhere, but that a program here cannot hold. */
export const NO_IMPORTS =
  "A program here is one file, and cannot import. Remove this line: prompt and console.log are built in.";
export const NO_AWAIT = "Remove await. prompt waits for the answer by itself.";
