// npm runs this before it packs the checkout, and when it installs Longhand from a git URL.
import { installAndBuild } from "./prepare-checkout.mjs";

// To prepare a git URL, npm runs a second npm in a temporary clone and lets it inherit --global. That one puts a link
// to the clone where the first is still unpacking, so what is left cannot run, whatever is built here.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (fromGit && isGlobal === "true" && copies !== "true") {
  console.error(
    "npm cannot build a git URL while it installs it globally. Run `npm pack <the URL>`, then `npm install --global` on the file that it makes.",
  );
  process.exit(1);
}
installAndBuild();
