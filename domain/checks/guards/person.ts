const NAMED = {
  first: /第[一1]人称|\b(?:first|1st)[\s-]{1,3}person\b|\b(?:in the|close|limited) first\b|^first\b(?! \w)/g,
  third:
    /第[三3]人称|全知|上帝视角|\b(?:third|3rd)[\s-]{1,3}(?:person|limited)\b|\b(?:close|limited|deep|tight|in the) third\b|^third\b|\bomniscient\b/g,
  second: /第[二2]人称|\b(?:second|2nd)[\s-]{1,3}person\b/g,
};
const REFUSED =
  /(?:\b(?:not|never|no|avoid|without|rather than)|不|非|避免|禁止?|勿|别)(?:要|得|可|能|使?用|采用|写|是| (?:use|in|into|the|slip))*\s*$/;
/** "First and third person" names only one of them in full. */
const BOTH =
  /\b(?:first|1st)\W{1,3}(?:(?:and|or|to) )?(?:third|3rd)\b|\b(?:third|3rd)\W{1,3}(?:(?:and|or|to) )?(?:first|1st)\b|[一三][、和与或及/]第?[一三]人称/;

/** The person that a charter's point of view fixes, or null when it mixes them or does not say. */
export function personOf(pointOfView: string): "first" | "third" | null {
  const text = pointOfView.trim().toLowerCase();
  const names = (pattern: RegExp): boolean =>
    Array.from(text.matchAll(pattern)).some(({ index }) => !REFUSED.test(text.slice(Math.max(0, index - 30), index)));
  const [first, third] = [names(NAMED.first), names(NAMED.third)];
  if (first === third || names(NAMED.second) || BOTH.test(text)) return null;
  return first ? "first" : "third";
}
