import { Navigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { recall } from "../client/storage.js";
import { Failure, Loading } from "../parts/states.js";

/** Holds a chapter's id, or "next" for the one after the last. */
export const lastOpenKey = (novelId: string): string => `last-open:${novelId}`;

/** Leads to the chapter that the author last had open, or else to the last. */
export function LastOpen(): ReactNode {
  const { id, path } = useNovel();
  const { data, error, isStale, isFetching, refetch } = useGet("/novels/{id}/contents", { path });
  if (!data || (isStale && isFetching)) return error ? <Failure error={error} retry={refetch} /> : <Loading />;
  const [{ chapters }, last] = [data, recall<string>(lastOpenKey(id))];
  const n = chapters.find((line) => line.id === last)?.number ?? Math.max(1, chapters.length + Number(last === "next"));
  return <Navigate to="/studio/novels/$id/chapters/$n" params={{ id, n: String(n) }} replace />;
}
