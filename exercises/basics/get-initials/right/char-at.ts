const getInitials = (a: string, b: string): string => a.charAt(0) + b.slice(0, 1);
