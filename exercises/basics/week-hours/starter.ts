// Print how many hours there are in 3 weeks.

