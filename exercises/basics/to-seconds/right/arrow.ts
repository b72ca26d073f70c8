const toSeconds = (minutes: number, seconds: number): number => seconds + 60 * minutes;
