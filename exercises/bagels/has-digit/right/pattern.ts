const hasDigit = (text: string): boolean => /[0-9]/.test(text);
