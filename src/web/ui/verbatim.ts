/** For a field that takes code or a game's answer, which a phone must not correct or capitalise. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  // In lower case, Preact would set the boolean property of that name, for which "off" means on.
  autoCorrect: "off",
  spellcheck: false,
} as const;
