import { expect, test } from "vitest";
import { PASSWORD, refusal, useClassroom } from "../support/classroom.ts";

const classroom = useClassroom();

test("the printed link makes the first instructor, once", async () => {
  const token = classroom.server.firstToken;
  const grace = classroom.stranger();
  expect(await grace.call("POST passes/look", {}, { token })).toEqual({ kind: "instructor" });
  const account = await grace.call("POST passes/use", {}, { token, name: "Grace", password: PASSWORD });
  expect(account).toMatchObject({ kind: "staff", name: "Grace", teaches: true, classes: [] });
  expect(await grace.call("GET me", {})).toEqual({ account });
  expect(await refusal(grace.call("POST passes/use", {}, { token }))).toMatch(/^404/);
  const { id, code, instructor } = await classroom.makeClass();
  await classroom.stranger().call("POST join", {}, { code, name: "Cy", password: PASSWORD });
  await instructor.call("POST classes/:class/roster", { class: id }, { students: [{ name: "Di" }] });
  expect(
    (await instructor.call("PATCH classes/:class", { class: id }, { joinable: false })).members,
  ).toHaveLength(6);
  await instructor.call("DELETE classes/:class", { class: id }, { name: "Class 1" });
});
