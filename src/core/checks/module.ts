/** The name under which a `checks.ts` imports the API. */
export const API_MODULE = "stepwise/checks";
