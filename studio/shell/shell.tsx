import { Outlet } from "@tanstack/react-router";
import { type ReactNode, useSyncExternalStore } from "react";
import { readConnection, watchConnection } from "../client/http.js";
import { words } from "../words/words.js";
import { SignIn } from "./sign-in.js";

const t = words({
  lost: ["Longhand is not answering. Reconnecting…", "Longhand 没有响应，正在重新连接……"],
});

export function Shell(): ReactNode {
  const connection = useSyncExternalStore(watchConnection, readConnection);
  if (connection === "locked") return <SignIn />;
  return (
    <>
      <div role="status">{connection === "lost" && <p className="banner">{t.lost}</p>}</div>
      <Outlet />
    </>
  );
}
