const hasSameDigits = (a: string, b: string): boolean => a.split("").sort().join() === b.split("").sort().join();
