import { expect, test } from "vitest";
import { advise, conceptionCalled } from "../../support/advised.js";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();

async function choosing(agents) {
  advise(longhand, agents);
  const novel = await longhand.start({ checkpoints: { conception: true } });
  expect(await novel.checkpoint()).toMatchObject({ kind: "conception", chapter: null });
  return novel;
}

const agentsCalled = () => longhand.model.calls.map(({ agent }) => agent);

test("the author asks for more conceptions, and takes an earlier one after a restart and from an archive", async () => {
  const original = await choosing();
  expect(agentsCalled()).toEqual(["story-developer", "story-critic"]);
  expect((await original.post("override", { text: "Funnier, please." })).body.effect).toBe("redo");
  await original.checkpoint();
  expect(longhand.model.to("story-developer")[1].user).toMatch(/Salt's engine[^]*Fog's engine[^]*Funnier, please/);

  await longhand.stopWorker();
  const novel = await longhand.imported(await longhand.download(`${original.path}/export?format=archive`));
  await novel.post("resume");
  await longhand.startWorker();
  await novel.checkpoint();
  const { development, actions } = await novel.get("/checkpoint");
  expect(development).toMatchObject({
    chosen: 4,
    conceptions: ["Salt", "Fog", "Bell", "Rope"].map((title, index) => ({
      ...conceptionCalled(title),
      number: index + 1,
      critic: { best: `Merit ${(index % 2) + 1}.` },
    })),
  });
  expect(actions.map(({ name }) => name)).toEqual(["approve", "redo"]);

  for (const conception of [5, 0, "Salt", { hidden: "No story." }, { story: " " }, { number: 1, plot: "" }])
    expect((await novel.post("approve", { conception })).status, JSON.stringify(conception)).toBe(400);
  expect(agentsCalled()).toHaveLength(4);
  await novel.approve({ conception: 1 });
  expect(await novel.checkpoint()).toMatchObject({ kind: "foundation" });
  const { user } = longhand.model.to("story-developer")[2];
  expect(user).toMatch(/Salt's story[^]*The author chose it/);
  expect(user).not.toMatch(/Rope|Cut the uncle|Funnier/);
  expect((await novel.get("/checkpoint")).foundation).toMatchObject({
    charter: { conception: { story: "Charter's story, with Mara." } },
    development: { chosen: 4, picked: 1, conceptions: { length: 4 } },
  });
  expect((await novel.post("approve", { conception: 2 })).body.code).toBe("no-conceptions");
});

test("an edited conception stays as the author wrote it, through a redo and a rename", async () => {
  const novel = await choosing();
  await novel.approve({ conception: { number: 2, hidden: "Mara is the one who drowned." } });
  await novel.checkpoint();
  const { title: _title, ...own } = { ...conceptionCalled("Fog"), hidden: "Mara is the one who drowned." };
  for (const { user } of [longhand.model.to("story-developer")[1], longhand.model.to("coordinator")[0]])
    expect(user).toMatch(/^hidden: Mara is the one who drowned\.$/m);
  const developed = longhand.model.to("story-developer").length;
  for (const agent of ["world-builder", "plotter"]) {
    expect(longhand.model.to(agent)[0].user).toContain(own.hidden);
    expect(longhand.model.to(agent)[0].user).not.toContain("Charter's");
  }

  const { id } = await novel.checkpoint();
  expect((await novel.post("rename", { from: "Mara", to: "Odile" })).status).toBe(200);
  expect(await novel.checkpoint()).toMatchObject({ id });
  expect(JSON.stringify(await novel.get("/checkpoint"))).not.toContain("Mara");

  await novel.post("override", { text: "More rain.", standing: false });
  await novel.checkpoint();
  expect(longhand.model.to("coordinator")[1].user).not.toContain("Mara");
  expect((await novel.get("/foundation")).charter.conception).toEqual(
    JSON.parse(JSON.stringify(own).replaceAll("Mara", "Odile")),
  );
  expect(longhand.model.to("story-developer")).toHaveLength(developed);
});

test("with no critic, the author gives their own story, and the coordinator fills in the rest", async () => {
  const novel = await choosing({ "story-critic": { enabled: false } });
  expect((await novel.get("/checkpoint")).development).toMatchObject({ chosen: null, conceptions: { length: 2 } });
  await novel.approve({ conception: { story: "  The river runs dry.\n" } });
  await novel.checkpoint();
  const [, treating, ...more] = longhand.model.to("story-developer");
  expect(treating.user).toContain("The river runs dry.");
  expect(treating.user).not.toContain("Salt");
  expect(more).toEqual([]);
  expect((await novel.get("/foundation")).charter.conception).toMatchObject({
    story: "  The river runs dry.\n",
    engine: "Charter's engine, with Mara.",
  });
});

test("a signal cannot write a conception, and a plain approve takes the critic's choice", async () => {
  const novel = await choosing();
  await longhand.workflow(novel).signal("approve", { conception: { story: "Not the author's." } });
  await expect.poll(async () => (await novel.all("/commands"))[0]?.dropped).toContain("only as a number");
  await novel.approve();
  await novel.checkpoint();
  expect(longhand.model.to("story-developer")[1].user).toMatch(/conception 2 as a whole book.*Cut the uncle/);
});
