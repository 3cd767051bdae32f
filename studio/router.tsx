import { createRootRoute, createRoute, createRouter, lazyRouteComponent as lazy } from "@tanstack/react-router";
import { LastOpen } from "./chapters/last-open.js";
import { BookTabs } from "./book/book-tabs.js";
import { readSearch } from "./client/search.js";
import { ShelfPage } from "./library/shelf-page.js";
import { Loading } from "./parts/states.js";
import { DeskPage } from "./runs/desk-page.js";
import { Broken, NotFound, NotFoundPage } from "./shell/dead-ends.js";
import { NovelFrame } from "./shell/novel-frame.js";
import { Shell } from "./shell/shell.js";

const root = createRootRoute({ component: Shell, notFoundComponent: NotFoundPage, validateSearch: readSearch });
const top = { getParentRoute: (): typeof root => root };
// Every view but the shelf is under /studio, which no route of the API shares.
const novel = createRoute({ ...top, path: "/studio/novels/$id", component: NovelFrame, notFoundComponent: NotFound });
const inNovel = { getParentRoute: (): typeof novel => novel };
const book = createRoute({ ...inNovel, path: "book", component: BookTabs });
const inBook = { getParentRoute: (): typeof book => book };

const routeTree = root.addChildren([
  createRoute({ ...top, path: "/", component: ShelfPage }),
  createRoute({ ...top, path: "/studio", component: ShelfPage }),
  createRoute({
    ...top,
    path: "/studio/studies",
    component: lazy(() => import("./library/studies-page.js"), "StudiesPage"),
  }),
  novel.addChildren([
    createRoute({ ...inNovel, path: "/", component: DeskPage }),
    createRoute({ ...inNovel, path: "chapters", component: LastOpen }),
    createRoute({
      ...inNovel,
      path: "chapters/$n",
      component: lazy(() => import("./chapters/chapter-page.js"), "ChapterPage"),
    }),
    createRoute({
      ...inNovel,
      path: "bible/{-$tab}",
      component: lazy(() => import("./bible/bible-page.js"), "BiblePage"),
    }),
    createRoute({
      ...inNovel,
      path: "chapters/contradictions",
      component: lazy(() => import("./chapters/contradictions-page.js"), "ContradictionsPage"),
    }),
    createRoute({
      ...inNovel,
      path: "outline/{-$tab}",
      component: lazy(() => import("./outline/outline-page.js"), "OutlinePage"),
    }),
    createRoute({
      ...inNovel,
      path: "dashboard/{-$tab}",
      component: lazy(() => import("./dashboard/figures-page.js"), "FiguresPage"),
    }),
    book.addChildren([
      createRoute({ ...inBook, path: "/", component: lazy(() => import("./book/book-page.js"), "BookPage") }),
      createRoute({
        ...inBook,
        path: "material",
        component: lazy(() => import("./book/material-page.js"), "MaterialPage"),
      }),
      createRoute({
        ...inBook,
        path: "settings",
        component: lazy(() => import("./book/settings-page.js"), "SettingsPage"),
      }),
    ]),
  ]),
]);

export const router = createRouter({
  routeTree,
  scrollRestoration: true,
  defaultErrorComponent: Broken,
  defaultPendingComponent: Loading,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
