// Ask for the password.

// While it is not sesame: say try again, and ask again.

// Say come in.

