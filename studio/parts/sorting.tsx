import {
  type Announcements,
  closestCenter,
  DndContext,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import {
  rectSortingStrategy,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import { words } from "../words/words.js";

const t = words({
  move: [(name: string): string => `Move “${name}”`, (name: string): string => `移动“${name}”`],
  role: ["movable", "可移动"],
  how: [
    "Press Space to pick it up, the arrow keys to move it, and Space to put it down. Escape leaves it where it was.",
    "按空格键拿起，用方向键移动，再按空格键放下。按 Esc 放回原处。",
  ],
  lifted: [(name: string): string => `Picked up “${name}”.`, (name: string): string => `已拿起“${name}”。`],
  over: [(name: string): string => `In the place of “${name}”.`, (name: string): string => `在“${name}”的位置。`],
  dropped: ["Put down.", "已放下。"],
  left: ["Left where it was.", "已放回原处。"],
});

const MOUSE = { activationConstraint: { distance: 6 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: "instant" } as const;

interface SortingProps<Item> {
  items: Item[];
  layout: "list" | "grid";
  nameOf: (item: Item) => string;
  /** What follows the pointer. */
  lifted: (item: Item) => ReactNode;
  onLift?: (item: Item) => void;
  onDrop: (moved: Item, target: Item) => void;
  children: ReactNode;
}

/** Lets the items within it be dragged into order with a mouse, a finger or the keyboard. Each calls `useSorted`. */
export function Sorting<Item extends { id: string }>(props: SortingProps<Item>): ReactNode {
  const { items, layout, nameOf, lifted, onLift, onDrop, children } = props;
  const [held, setHeld] = useState<Item>();
  const ids = useMemo(() => items.map(({ id }) => id), [items]);
  const sensors = useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor),
    useSensor(KeyboardSensor, KEYBOARD),
  );
  const find = (id: UniqueIdentifier | undefined): Item | undefined => items.find((item) => item.id === id);
  const say = (id: UniqueIdentifier | undefined, sentence: (name: string) => string): string | undefined => {
    const item = find(id);
    return item && sentence(nameOf(item));
  };
  const announcements: Announcements = {
    onDragStart: ({ active }) => say(active.id, t.lifted),
    onDragOver: ({ over }) => say(over?.id, t.over),
    onDragEnd: () => t.dropped,
    onDragCancel: () => t.left,
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t.how }, container: document.body }}
      onDragStart={({ active }) => {
        const item = find(active.id);
        setHeld(item);
        if (item) onLift?.(item);
      }}
      onDragCancel={() => setHeld(undefined)}
      onDragEnd={({ active, over }) => {
        const [moved, target] = [find(active.id), find(over?.id)];
        setHeld(undefined);
        if (moved && target && moved !== target) onDrop(moved, target);
      }}
    >
      <SortableContext items={ids} strategy={layout === "list" ? verticalListSortingStrategy : rectSortingStrategy}>
        {children}
      </SortableContext>
      {createPortal(
        <DragOverlay className="lifted" dropAnimation={null}>
          {held && lifted(held)}
        </DragOverlay>,
        document.body,
      )}
    </DndContext>
  );
}

interface Sorted {
  /** For the item's element, all of which a mouse can take hold of. */
  item: ComponentProps<"li">;
  /** A finger and the keyboard need this, so that the rest of the item can be scrolled and followed. */
  grip: ReactNode;
}

export function useSorted(id: string, name: string, { isFixed = false, tabIndex = 0 } = {}): Sorted {
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, transform, transition, isDragging } = useSortable({
    id,
    disabled: { draggable: isFixed, droppable: isFixed },
    attributes: { roleDescription: t.role, tabIndex },
  });
  const { onMouseDown, ...atGrip } = (listeners ?? {}) as ComponentProps<"li"> & ComponentProps<"button">;
  return {
    item: {
      ref: setNodeRef,
      onMouseDown,
      style: {
        transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined,
        transition,
        opacity: isDragging ? 0.3 : undefined,
      },
    },
    grip: !isFixed && (
      <button
        type="button"
        className="grip"
        aria-label={t.move(name)}
        {...attributes}
        {...atGrip}
        ref={setActivatorNodeRef}
      >
        <svg viewBox="0 0 20 20" aria-hidden>
          <path d="M7.5 5h.1M7.5 10h.1M7.5 15h.1M12.5 5h.1M12.5 10h.1M12.5 15h.1" />
        </svg>
      </button>
    ),
  };
}
