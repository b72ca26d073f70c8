const spin = (): number => Math.round(Math.random() * 3 + 0.5);
