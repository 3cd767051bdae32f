import { type ReactNode, useEffect, useState } from "react";
import type { Motif, Palette } from "../../domain/novels/cover.js";
import { download } from "../client/download.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { queries, useGet } from "../client/queries.js";
import { Action, Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Cover } from "../parts/cover.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { Job } from "../parts/job.js";
import { words } from "../words/words.js";

const t = words({
  cover: ["Cover", "封面"],
  choose: ["Choose colours", "自选样式"],
  palette: ["Colours", "配色"],
  motif: ["Motif", "图案"],
  tagline: ["Tagline", "宣传语"],
  design: ["Have one designed", "请智能体设计"],
  direction: ["What do you have in mind?", "你想要什么样的封面？"],
  download: ["Download the cover", "下载封面"],
});
const palettes = words<Record<Palette, string>>({
  "ink-and-paper": ["Ink and paper", "水墨"],
  "midnight-gold": ["Midnight gold", "夜金"],
  crimson: ["Crimson", "绛红"],
  jade: ["Jade", "青玉"],
  "sea-mist": ["Sea mist", "海雾"],
  "violet-dusk": ["Violet dusk", "暮紫"],
  rose: ["Rose", "蔷薇"],
  desert: ["Desert", "大漠"],
  neon: ["Neon", "霓虹"],
  noir: ["Noir", "暗夜"],
});
const motifs = words<Record<Motif, string>>({
  mountains: ["Mountains", "群山"],
  waves: ["Waves", "波浪"],
  forest: ["Forest", "森林"],
  city: ["City", "城市"],
  planet: ["Planet", "星球"],
  blossom: ["Blossom", "花枝"],
  sunburst: ["Sunburst", "光芒"],
  labyrinth: ["Labyrinth", "迷宫"],
});

const redraw = (id: string): Promise<void> => queries.invalidateQueries({ queryKey: ["cover", id] });

function Redraw({ id }: { id: string }): ReactNode {
  useEffect(() => void redraw(id), [id]);
  return null;
}

export function CoverDesign(): ReactNode {
  const novel = useNovel();
  const { path } = novel;
  const [jobId, setJobId] = useState<string>();
  const current = useGet("/novels/{id}/cover/design", { path }).data;
  async function choose(values: Values): Promise<void> {
    await api.put("/novels/{id}/cover", {
      path,
      body: {
        palette: values.choice("palette", palettes),
        motif: values.choice("motif", motifs),
        tagline: values.text("tagline"),
        base: current,
      },
    });
    await redraw(novel.id);
  }
  const design = async (values: Values): Promise<void> =>
    setJobId((await api.post("/novels/{id}/cover", { path, body: { direction: values.text("direction") } })).jobId);
  return (
    <Section title={t.cover}>
      <div className="large-cover">
        <Cover novel={novel} />
      </div>
      {jobId && <Job id={jobId}>{() => <Redraw id={novel.id} />}</Job>}
      <div className="row">
        {current && (
          <Ask label={t.choose} keep="cover" run={choose}>
            <div className="fields">
              <Choice label={t.palette} name="palette" options={palettes} defaultValue={current.palette} />
              <Choice label={t.motif} name="motif" options={motifs} defaultValue={current.motif} />
            </div>
            <Field label={t.tagline} name="tagline" maxLength={80} defaultValue={current.tagline} />
          </Ask>
        )}
        <Ask label={t.design} submit={t.design} run={design}>
          <Area label={t.direction} name="direction" />
        </Ask>
        <Action
          look="link"
          run={async () => download(await api.open("/novels/{id}/cover", { path, query: { size: "ebook" } }))}
        >
          {t.download}
        </Action>
      </div>
    </Section>
  );
}
