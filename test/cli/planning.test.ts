import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { advise, firstChapterWritten, goOnToReview } from "../support/advised.js";
import { openSandbox } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

async function openCli() {
  const { run, folder } = await openSandbox();
  const cli = (args, { env, input } = {}) => run(args, { env: { LONGHAND_URL: longhand.url, ...env }, input }).exited;
  const replacing = (from, to) => {
    const edit = `fs.readFileSync(path, "utf8").replace(${JSON.stringify(from)}, ${JSON.stringify(to)})`;
    writeFileSync(
      join(folder, "editor.cjs"),
      `const fs = require("fs"), path = process.argv[2]; fs.writeFileSync(path, ${edit});`,
    );
    return { env: { VISUAL: `"${process.execPath}" editor.cjs` } };
  };
  return { cli, replacing };
}

test("write --choose shows the conceptions and offers more, and approve edits one", async () => {
  advise(longhand);
  const { cli, replacing } = await openCli();
  expect(await cli(["write", "A ferryman", "--choose", "--yes"])).toMatchObject({ code: 1 });
  const { code, output } = await cli(["write", "A ferryman", "--choose", "--chapters", 1], {
    env: longhand.env,
    input: "m\nFunnier.\nq\n",
  });
  expect(output).toMatch(/2\. Fog \(the critic's choice\)[^]*Merit 2[^]*\[m\] ask for more[^]*\[4\] build on "Rope"/);
  expect(code).toBe(2);

  const novel = longhand.novelOf(/Novel ([\w-]+):/.exec(output)[1]);
  await cli(["approve", novel.id, "--conception", 3, "--edit"], replacing("Bell's hidden", "No: #1984"));
  await novel.checkpoint();
  expect((await cli(["status", novel.id])).output).toMatch(
    /The conception \(spoilers\)\n {2}Story: Bell's story[^]*hidden: No: #1984, with Mara[^]*3\. Bell \(your choice\)/,
  );
});

test("the author changes the charter and a name, and reads the review and the notes", async () => {
  advise(longhand);
  const { cli, replacing } = await openCli();
  const novel = await firstChapterWritten(longhand);
  await goOnToReview(novel);
  const said = async (command, ...rest) => (await cli([command, novel.id, ...rest])).output;

  expect(await said("foundation", "--set", "theme=Is 1=1?", "--set", "bannedWords=gull; tide")).toContain("Changed");
  expect(await said("foundation", "--set", "mood=Dark")).toContain("There is no field mood");
  await cli(["foundation", novel.id, "--edit"], replacing("Charter's cost", "Her name"));
  expect((await novel.get("/foundation")).own).toEqual({
    theme: "Is 1=1?",
    bannedWords: ["gull", "tide"],
    conception: { cost: "Her name, with Mara." },
  });
  expect(await said("rename", "Mara", "Odile")).toContain("Mara is now Odile.");
  expect(await said("arcs")).toMatch(/before chapters 2-3\n {2}What works: Odile's temper[^]*Chapters 1-1/);
  expect(await said("status")).toMatch(/For the plan: Let Odile lose[^]*Worn out: A knock at night/);

  await novel.post("resume", { checkpoints: { plans: true } });
  await novel.approve();
  await novel.checkpoint();
  const plan = await said("status");
  expect(plan).toContain("Held back: Mara cannot swim.");
  expect(plan).not.toMatch(/Conflict:|Twist:/);
});

test("material sets notes and dated secrets, and sequel starts the next book", async () => {
  const { cli } = await openCli();
  const novel = await longhand.imported("Chapter 1\n\nIvo rows.");
  await cli(["material", novel.id, "--set", "notes=No engine.", "--set", "secrets=Ivo lies.\n9: The well is dry."]);
  expect(await novel.get("/material")).toMatchObject({
    notes: "No engine.",
    secrets: ["Ivo lies.", { text: "The well is dry.", revealIn: 9 }],
  });
  expect((await cli(["sequel", novel.id, "Ivo dives."])).output).toMatch(
    /unread[^]*Book 2 is idle|Book 2 is idle[^]*unread/,
  );
});
