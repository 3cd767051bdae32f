import { useQuery } from "@tanstack/react-query";
import PQueue from "p-queue";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { NovelView } from "../../client/views.js";
import { api } from "../client/http.js";
import { langOf } from "../client/novel.js";

/** The server draws each cover anew, and a shelf of them would take all of the browser's connections. */
const twoAtOnce = new PQueue({ concurrency: 2 });

/** Asked for only when it comes into view. Until then, or if the server has no font for it, the title stands in. */
export function Cover({ novel }: { novel: NovelView }): ReactNode {
  const { id, title, author } = novel;
  const frame = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && setSeen(true));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  const { data: url } = useQuery({
    queryKey: ["cover", id, title, author],
    queryFn: () =>
      twoAtOnce.add(async () =>
        URL.createObjectURL(await (await api.open("/novels/{id}/cover", { path: { id } })).blob()),
      ),
    enabled: isSeen,
    staleTime: Infinity,
    gcTime: Infinity,
  });
  return (
    <div className="cover" ref={frame} aria-hidden>
      {url ? <img src={url} alt="" /> : <span lang={langOf(novel)}>{title}</span>}
    </div>
  );
}
