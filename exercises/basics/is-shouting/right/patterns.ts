const isShouting = (message: string): boolean => /[A-Z]/.test(message) && !/[a-z]/.test(message);
