const dayName = (day: number): string => ["Sun", "Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur"][day % 7] + "day";
