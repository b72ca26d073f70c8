const mentionsDragon = (message: string): boolean => /dragon/i.test(message);
