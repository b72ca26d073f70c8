const hasRepeat = (text: string): boolean => new Set(text).size !== text.length;
