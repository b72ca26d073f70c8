// Write randomSpaced here, with a few test calls under it.
