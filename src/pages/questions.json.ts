import { allCourses, poolOf } from "../components/lib/catalogue.ts";

export async function GET(): Promise<Response> {
  return Response.json((await allCourses()).flatMap(poolOf));
}
