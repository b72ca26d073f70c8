const getRows = (height: number, width: number): string[] => Array(height).fill("#".repeat(width));
