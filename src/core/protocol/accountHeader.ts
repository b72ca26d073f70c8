/** Names the account that a request is meant for. If the session is another's, the request counts as not signed in. */
export const ACCOUNT_HEADER = "Stepwise-Account";
