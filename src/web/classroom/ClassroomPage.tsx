import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { href } from "../ui/href.ts";
import { useFragment } from "../ui/useFragment.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { hasClassroom } from "./api/served.ts";
import { AlreadySignedIn } from "./entry/AlreadySignedIn.tsx";
import { Entrance, type Way } from "./entry/Entrance.tsx";
import { Notice } from "./entry/Notice.tsx";
import { RedeemToken } from "./entry/RedeemToken.tsx";
import { PutAway } from "./student/PutAway.tsx";
import { SignOutPage } from "./student/SignOutPage.tsx";
import { StudentPages } from "./student/StudentPages.tsx";
import { WhoseWork } from "./student/WhoseWork.tsx";
import { whoIsHere } from "./sync/visitor.ts";
import "./classroom.css";

const LINKED_WAYS: Way[] = ["join", "staff", "slip"];

function ToTeaching(): null {
  useEffect(() => location.replace(href("/classroom/teach/")), []);
  return null;
}

/** The page where everybody signs in, and where a student works in a class. The fragment chooses the view. */
export function ClassroomPage({ lessons }: { lessons: LessonLink[] }): JSX.Element | null {
  const fragment = useFragment();
  const { value: visitor } = useLoaded(async () => (hasClassroom() ? whoIsHere() : undefined));
  if (!visitor) return null;
  const address = new URLSearchParams(fragment);
  const token = address.get("pass");

  if (token) {
    return (
      <div class="class-page">
        <RedeemToken key={token} token={token} account={visitor.account} />
      </div>
    );
  }
  const code = address.get("join");
  if (code !== null && visitor.account && visitor.is !== "ended" && !address.has("sign-out"))
    return <AlreadySignedIn account={visitor.account} code={code} />;
  if (visitor.is === "staff") return <ToTeaching />;
  if (visitor.account && visitor.is !== "ended" && address.has("sign-out")) return <SignOutPage />;
  if (visitor.is === "unsettled") return <WhoseWork student={visitor.account} />;
  if (visitor.is === "student")
    return (
      <StudentPages
        student={visitor.account}
        address={address}
        lessons={lessons}
        firstSync={visitor.firstSync}
      />
    );

  const first = LINKED_WAYS.find((way) => address.has(way)) ?? "student";
  return (
    <div class="class-page">
      <Entrance key={fragment} first={first} code={code ?? visitor.account?.class.code}>
        <Notice visitor={visitor} hasLeft={address.has("signed-out")} />
        <PutAway visitor={visitor} />
      </Entrance>
    </div>
  );
}
