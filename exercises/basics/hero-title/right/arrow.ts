const heroTitle = (name: string, coins: number): string => `${name} the ${coins >= 100 ? "Rich" : "Brave"}`;
