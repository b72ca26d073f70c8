const middleLetter = (text: string): string => text.charAt(Math.floor(text.length / 2));
