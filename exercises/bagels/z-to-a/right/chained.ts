const listFromZ = (names: string[]): string => copyOf(names).sort().reverse().join(", ");
