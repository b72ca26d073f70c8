const copyOf = (items: string[]): string[] => [...items];
