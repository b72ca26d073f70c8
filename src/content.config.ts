import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { courseSchema, lessonSchema } from "./core/lessons/frontMatter.ts";

const base = "./content/courses";

const courses = defineCollection({
  loader: glob({
    base,
    pattern: "*/course.yaml",
    generateId: ({ entry }) => entry.replace("/course.yaml", ""),
  }),
  schema: courseSchema,
});

const lessons = defineCollection({
  loader: glob({ base, pattern: "*/*.mdx", generateId: ({ entry }) => entry }),
  schema: lessonSchema,
});

const guides = defineCollection({
  loader: glob({ base: "./content/guides", pattern: "*.mdx" }),
  schema: courseSchema.pick({ title: true, summary: true, order: true }),
});

export const collections = { courses, lessons, guides };
