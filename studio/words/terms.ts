import { count } from "./format.js";
import { words } from "./words.js";

export const common = words({
  save: ["Save", "保存"],
  saved: ["Saved.", "已保存。"],
  cancel: ["Cancel", "取消"],
  edit: ["Edit", "编辑"],
  add: ["Add", "添加"],
  remove: ["Remove", "删除"],
  retry: ["Try again", "重试"],
  more: ["Show more", "显示更多"],
  on: ["On", "开"],
  off: ["Off", "关"],
  title: ["Title", "标题"],
  name: ["Name", "名称"],
  rehearsal: ["Rehearsal", "排练"],
  linePerItem: ["One to a line.", "每行一条。"],
  beforeStory: ["Before the story", "故事开始前"],
  chapter: [(n: number): string => `Chapter ${n}`, (n: number): string => `第 ${n} 章`],
  words: [(n: number): string => `${count(n)} ${n === 1 ? "word" : "words"}`, (n: number): string => `${count(n)} 字`],
  chapters: [
    (n: number): string => `${count(n)} ${n === 1 ? "chapter" : "chapters"}`,
    (n: number): string => `${count(n)} 章`,
  ],
  progress: [
    (done: number, all: number): string => `${count(done)} of ${count(all)} chapters`,
    (done: number, all: number): string => `${count(done)} / ${count(all)} 章`,
  ],
  round: [(n: number): string => `round ${n}`, (n: number): string => `第 ${n} 轮`],
});

export const statuses = words({
  idle: ["In your hands", "由你执笔"],
  running: ["Writing", "写作中"],
  waiting: ["Waiting for you", "等你定夺"],
  throttled: ["Waiting for the provider", "等待模型服务恢复"],
  paused: ["Paused", "已暂停"],
  completed: ["Finished", "已完结"],
  cancelled: ["Stopped", "已停笔"],
});

export const agents = words({
  author: ["You", "你"],
  guard: ["Guard", "规则检查"],
  audit: ["Audit", "终审"],
  coordinator: ["Coordinator", "统筹"],
  researcher: ["Researcher", "考据"],
  "world-builder": ["World-builder", "世界观"],
  stylist: ["Stylist", "文风"],
  "character-designer": ["Character designer", "人物设计"],
  plotter: ["Plotter", "大纲"],
  planner: ["Planner", "细纲"],
  librarian: ["Librarian", "资料员"],
  investigator: ["Investigator", "查证"],
  writer: ["Writer", "执笔"],
  polisher: ["Polisher", "润色"],
  checker: ["Checker", "校验"],
  editor: ["Editor", "编辑"],
  "story-developer": ["Story developer", "构思"],
  "story-critic": ["Story critic", "评审"],
  "arc-reviewer": ["Arc reviewer", "复盘"],
  "sensitivity-reader": ["Sensitivity reader", "敏感审读"],
  archivist: ["Archivist", "归档"],
  summarizer: ["Summarizer", "摘要"],
  publisher: ["Publisher", "出版"],
  analyst: ["Analyst", "拆书"],
  scout: ["Scout", "扫榜"],
  listener: ["Listener", "读者反馈"],
  "cover-designer": ["Cover designer", "封面设计"],
  painter: ["Painter", "画师"],
  "plain-chat": ["Plain chat", "普通对话"],
  "blind-judge": ["Blind judge", "盲评"],
});

export const roles = words({
  protagonist: ["Protagonist", "主角"],
  antagonist: ["Antagonist", "对手"],
  supporting: ["Supporting", "配角"],
});

export const cardFields = words({
  desire: ["Wants", "想要"],
  fear: ["Fears", "害怕"],
  underPressure: ["Under pressure", "受压时"],
  atEase: ["At ease", "放松时"],
  never: ["Would never", "绝不会"],
  formsOfAddress: ["Forms of address", "称呼习惯"],
  arc: ["Arc", "成长线"],
});
