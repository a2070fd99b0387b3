import type { Feature } from "../../feature.ts";
import { FriendsTab, SquelchTab } from "./friends.tsx";
import "./friends.css";

export const friends = {
  tabs: [
    { window: "company", id: "friends", label: "Friends", Body: FriendsTab },
    { window: "company", id: "squelch", label: "Squelch", Body: SquelchTab },
  ],
  switches: { Company: { appearOffline: "Appear offline" } },
} satisfies Feature;
