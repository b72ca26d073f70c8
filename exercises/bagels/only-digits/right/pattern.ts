export const isOnlyDigits = (text: string): boolean => /^\d+$/.test(text);
