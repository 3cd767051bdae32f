import { anyOf } from "./reading.js";

const IRREGULAR_PAST = anyOf(`
  arose ate awoke bade beat became began beheld bent bet bid bit bled blew bore bought bound broke brought built burnt
  burst came cast caught chose clung crept cut dealt did dove drank drew drove dug fed fell felt fled flew flung forbade
  forgave forgot fought found froze gave got grew ground heard held hid hit hung kept knelt knew laid lay leant leapt led
  left lent let lit lost made meant met mistook overheard overtook paid put quit ran rang read rode rose said sang sank sat
  saw sent set shed shook shot shrank shut slept slew slid slit slung slunk smelt smote snuck sold sought spat sped spent
  spilt split spoke sprang spread spun stole stood strode strove struck strung stuck swam swept swore swung taught thought
  threw thrust told took tore trod understood undid unwound upset went wept withdrew woke won wore wound wove wrote wrung
`);

/** Patterns, for use without the `i` flag: a capital would make the word a name. */
export const PAST_VERB = String.raw`(?:[a-z-]{2,}ed|${IRREGULAR_PAST})\b`;
export const PRESENT_VERB = String.raw`(?!(?:was|has|his|its|this|thus|always|perhaps|towards|sometimes|besides)\b)[a-z]{2,}(?<![su])s\b`;
export const ADVERB = String.raw`(?:[a-z]{2,}ly|${anyOf("then now just still only also soon again too himself herself almost even first alone half at_once at_last")})\b`;
