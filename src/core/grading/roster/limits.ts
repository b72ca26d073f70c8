/** The most students in a class, and lengths in characters. */
export const CLASSROOM_LIMITS = { name: 100, shortestPassword: 8, password: 200, students: 3000 } as const;
