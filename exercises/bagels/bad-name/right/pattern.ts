const isBadName = (name: string): boolean => !/^[^ ]{2,8}$/.test(name);
