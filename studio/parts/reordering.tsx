import { arrayMove } from "@dnd-kit/sortable";
import { type ReactNode, useMemo, useState } from "react";
import { refresh } from "../client/queries.js";
import { words } from "../words/words.js";
import { Action } from "./actions.js";
import { Failure } from "./states.js";

const t = words({ moved: ["Moved.", "已移动。"], undo: ["Undo", "撤销"] });

interface Reordering<Item> {
  /** In the order that the author has asked for, while the server is still at it. */
  shown: Item[];
  move: (moved: Item, target: Item) => void;
  /** Why the last move failed, or the way to take it back. */
  outcome: ReactNode;
}

/** `send` makes the move, and gives what takes it back. */
export function useReordering<Item extends { id: string }>(
  items: Item[],
  send: (moved: Item, target: Item) => Promise<() => Promise<unknown>>,
): Reordering<Item> {
  const [pending, setPending] = useState<{ id: string; to: number }>();
  const [last, setLast] = useState<{ error?: Error; undo?: () => Promise<unknown>; id?: string; to?: number }>({});
  const shown = useMemo(() => {
    const from = items.findIndex(({ id }) => id === pending?.id);
    return pending && from >= 0 ? arrayMove(items, from, pending.to) : items;
  }, [items, pending]);
  async function move(moved: Item, target: Item): Promise<void> {
    // Until the last move is done, the items' numbers are those from before it.
    if (pending) return;
    const place = { id: moved.id, to: items.findIndex(({ id }) => id === target.id) };
    setPending(place);
    setLast({});
    const outcome = await send(moved, target).then(
      (undo) => ({ ...place, undo }),
      (error: Error) => ({ error }),
    );
    await refresh();
    setLast(outcome);
    setPending(undefined);
  }
  const { error = null, undo, id, to = 0 } = last;
  return {
    shown,
    move: (moved, target) => void move(moved, target),
    outcome: (
      <>
        <Failure error={error} />
        {undo && items[to]?.id === id && (
          <div className="row moved">
            <small>{t.moved}</small>
            <Action look="link" run={() => undo().then(() => setLast({}))}>
              {t.undo}
            </Action>
          </div>
        )}
      </>
    ),
  };
}
