// npm runs this before it packs the checkout, and when it installs Longhand from a git URL.
import { installAndBuild } from "./prepare-checkout.mjs";

installAndBuild();
