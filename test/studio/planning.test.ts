import { expect } from "vitest";
import { advise, firstChapterWritten, goOnToReview } from "../support/advised.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

browserTest("the author chooses and edits a conception, then changes the theme and a name", async () => {
  advise(longhand);
  const page = await studio.open(longhand.url);
  const dialog = page.getByRole("dialog");
  await page.getByLabel("What is the novel about?").fill("A ferryman's last crossing");
  await page.getByLabel("Let me choose among several ideas first").check();
  await button(page, "Start writing").click();

  await button(page, "Build on number 2").waitFor();
  await button(page, "Ask for more").click();
  await button(page, "Ask for more").click();
  await button(page, "Build on number 4").waitFor();
  await page.getByLabel("1. Salt").check();
  await button(page, "Build on number 1").waitFor();
  await expectSound(page);
  await button(page, "Edit this one").first().click();
  await dialog.getByLabel("What is hidden").fill("Mara drowned.");
  await button(dialog, "Build on this").click();

  await page.getByText("The conception (spoilers)").click();
  await seen(page, "Mara drowned.");
  await button(page, "Change premise, theme or viewpoint").click();
  await dialog.getByLabel("Theme").fill("Who is owed?");
  await button(dialog, "Save").click();
  await page.getByRole("definition").getByText("Who is owed?").waitFor();
  await button(page, "Rename").first().click();
  await dialog.getByLabel("New name").fill("Odile");
  await seen(dialog, "It changes throughout the foundation");
  await button(dialog, "Rename through the book").click();
  await seen(page, "Odile drowned.");
  await page.getByText("The book as it was first worked out (spoilers)").click();
  await seen(page, "Odile rows the Tern.");
  await expectSound(page);

  const [{ id }] = await longhand.all("/novels");
  const { own, development } = await longhand.novelOf(id).get("/foundation");
  expect(Object.keys(own).sort()).toEqual(["conception", "theme"]);
  expect(development.picked).toBe(1);
});

browserTest(
  "the review and the editor's notes show at the checkpoint, and stay with the outline and the chapter",
  async () => {
    advise(longhand);
    const novel = await firstChapterWritten(longhand);
    await goOnToReview(novel);
    const desk = longhand.url + (await novel.get()).links.studio;
    const page = await studio.open(desk);
    await page.getByText("The review before chapters 2–3").click();
    await seen(page, "A knock at night.");
    await seen(page, "Let Mara lose.");
    await expectSound(page);
    await link(page, "Read the chapter before").click();
    await page.locator(".turn").waitFor();
    await seen(page, "Fewer gulls.");
    await page.goto(`${desk}/outline/plot`);
    await page.getByText("The review before chapters 2–3").click();
    await seen(page, "A knock at night.");
    await expectSound(page);
  },
);
