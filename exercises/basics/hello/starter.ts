// Type your line below this one.

