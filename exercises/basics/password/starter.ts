// Ask for the password.

// If it is sesame, say come in. Otherwise, say go away.

