import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";

const base = "./content/courses";
const text = z.string().trim().min(1);

const courses = defineCollection({
  loader: glob({
    base,
    pattern: "*/course.yaml",
    generateId: ({ entry }) => entry.replace("/course.yaml", ""),
  }),
  schema: z.strictObject({
    title: text,
    summary: text.describe("One or two sentences, for the home page and the top of the course's page."),
    order: z.number().describe("Courses are listed, and lead on to one another, from low to high."),
    game: text.optional().describe("The id of the exercise that is the finished game."),
  }),
});

const lessons = defineCollection({
  loader: glob({ base, pattern: "*/*.mdx", generateId: ({ entry }) => entry }),
  schema: z.strictObject({
    title: text,
    summary: text.describe("One sentence, for the list of lessons and the top of the lesson."),
    steps: z
      .array(z.string({ error: 'Put a step in quotes, as in "2.1".' }))
      .default([])
      .describe("The steps of the plan that are in hand."),
    optional: z
      .boolean()
      .default(false)
      .describe("It is listed, but Next passes it by and progress leaves it out."),
    unit: text.optional().describe("The heading that this lesson, and those after it, are listed under."),
  }),
});

export const collections = { courses, lessons };
