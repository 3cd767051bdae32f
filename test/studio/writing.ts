/** With the caret in its text. */
export async function openChapter(studio, longhand, novel, n, options) {
  const page = await studio.open(`${longhand.url}/studio/novels/${novel.id}/chapters/${n}`, options);
  await page.locator(".cm-content").focus();
  return page;
}

export async function draftOf(longhand, novel, n) {
  return (await longhand.send("GET", `${novel.path}/chapters/${n}/draft`)).body.text;
}

/** `^` stands for Ctrl, or Cmd. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key.replace("^", "ControlOrMeta+"));
}

/** Selects words as they are seen, as a drag of the mouse would. */
export async function select(page, words, nth = 0) {
  await page.locator(".cm-content").focus();
  await page.locator(".cm-content").evaluate(
    (content, [sought, which]) => {
      const places = [];
      for (const line of content.querySelectorAll(".cm-line")) {
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode());)
          for (let at = 0; at < node.length; at++) places.push({ node, at, character: node.data[at] });
        places.push({ character: "\n" });
      }
      const start = places
        .map(({ character }) => character)
        .join("")
        .split(sought, which + 1)
        .join(sought).length;
      const [first, last] = [places[start], places[start + sought.length - 1]];
      const told = new Promise((resolve) => document.addEventListener("selectionchange", resolve, { once: true }));
      getSelection().setBaseAndExtent(first.node, first.at, last.node, last.at + 1);
      return told.then(() => null);
    },
    [words, nth],
  );
}

/** Types through an input method. An empty result cancels. */
export async function compose(page, spellings, result, meanwhile = async () => {}) {
  const session = await page.context().newCDPSession(page);
  const spell = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const text of spellings) await spell(text);
  await meanwhile();
  await (result ? session.send("Input.insertText", { text: result }) : spell(""));
  await session.detach();
}
