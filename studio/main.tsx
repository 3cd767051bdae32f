import { QueryClientProvider } from "@tanstack/react-query";
import { RouterProvider } from "@tanstack/react-router";
import { createRoot } from "react-dom/client";
import "./client/link-token.js";
import { forgetOldKept } from "./client/kept.js";
import { queries } from "./client/queries.js";
import { migrateStorage } from "./drafts/migrate-storage.js";
import { router } from "./router.js";
import { applyTheme } from "./shell/preferences.js";
import { locale } from "./words/words.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/prose.css";
import "./styles/views.css";
import "./styles/book.css";
import "./styles/writing.css";
import "./styles/bible.css";
import "./styles/board.css";
import "./styles/assists.css";

document.documentElement.lang = locale;
applyTheme();
migrateStorage();
forgetOldKept();
createRoot(document.getElementById("studio")!).render(
  <QueryClientProvider client={queries}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
