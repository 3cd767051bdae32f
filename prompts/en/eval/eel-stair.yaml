provenance: Model-written and model-labelled. No person has checked the labels.
language: en
title: The Bell at Eel Stair
logline: When her master dies, an apprentice bell-ringer must keep a marsh town from the drowned who walk at night.
theme: What is owed to a place that never thanks you.
coreConflict: The town's salt is running out, and someone inside the walls is to blame.
pointOfView: Close third person, Tamsin Orrock only.
tense: past
tone: Plain, damp and wary.
rules:
  - Only a bronze bell, rung by a ringer's own hand, can raise or lay a fog.
  - Raising or laying a fog leaves the ringer stone deaf until the next sunrise. Ordinary ringing costs nothing.
  - The drowned walk only at night, and cannot cross a line of salt while it is dry and unbroken.
  - Nobody can say what they know to be false while standing on the Oath Stone.
cast:
  - name: Tamsin Orrock
    aliases: [Minnow]
    description: The town's only ringer now, nineteen. Jory is her only living kin.
    facts: { hair: "black, cropped to the ears", swimming: "cannot swim, and has never tried to learn" }
    card:
      role: protagonist
      traits: [stubborn, exact]
      desire: To get Eel Stair through the winter.
      fear: Deep water.
      underPressure: Counts things.
      atEase: Teases her brother.
      never: Leave the town to the drowned.
      sampleLines: ["Say it again, and say it slower."]
  - name: Gil Pardew
    description: The ferryman, about sixty. His left arm ends at the elbow, and he wears no hook.
    facts: { beard: grey, reading: "cannot read or write, not even his own name" }
  - name: Odile Garrick
    aliases: [the reeve]
    description: The reeve of Eel Stair, a tall widow with an old burn across her right cheek.
    facts: { eyes: dark brown }
  - name: Jory Orrock
    description: Tamsin's brother, who runs errands for the whole town.
    facts: { age: 8, hair: red }
  - name: Hob Anselm
    description: The old ringer, Tamsin's master.
    facts: { status: dead }
things:
  - kind: item
    name: Old Maud
    description: The town's bronze handbell, which Tamsin carries.
  - kind: place
    name: Sedgemouth
    description: The nearest town, two days off by boat. There is no road, and no quicker way for people or news.
secrets:
  - name: The hidden daybook
    truth: Tamsin has hidden Anselm's daybook inside the chapel font. Nobody saw her, and she has told nobody.
    knownBy: [Tamsin Orrock]
    since: 3
storySoFar: >-
  Eel Stair stands on piles in the fen, ringed each dusk with a line of salt. Hob Anselm took Tamsin as his apprentice
  seven years ago, when fever killed her parents. On Monday night he fell from the bell tower and died. Most of the
  winter's salt was then found to be gone from the store.
summaries:
  - Tamsin finds the salt line thinner than it should be, and Anselm tells her to mind her ropes.
  - Anselm falls from the tower on Monday night. Nobody sees it.
  - Anselm is buried on Tuesday. That night the footbridge over Withy Cut burns to the waterline. It was the only dry way to the chapel, which can now be reached only by boat.
  - On Wednesday Tamsin and Odile count the store, and find five sacks of salt. The line takes one sack a night. Gil's ferry is holed at its mooring, and he borrows a punt.
previousScene: |-
  They locked the store on Wednesday at dusk, with that night's line already laid and five sacks left behind the door. Odile hung the key round her neck.

  "Go home," she said. "You're no use to me asleep on your feet."

  Tamsin went, with Old Maud under her arm and a thumb on the clapper.
passages:
  - id: stair-time-1
    kind: time
    text: |-
      On Thursday morning Tamsin found the reeve on the landing, arguing with a boy in a coracle about the price of eels. Odile sent him off and stood wiping her hands down her skirt.

      "I've asked Sedgemouth for salt," she said. "The Dunnock lad rowed my letter there last night, after I left you, and he was back by breakfast with their council's answer." She held out a paper with the green seal still hanging from it. "They are sorry for our trouble. They will pray."

      Tamsin knew the seal, and it was sound. She read the letter twice. It was a beautiful hand, and somebody had taken a good deal of care over the capitals.
    planted:
      quote: The Dunnock lad rowed my letter there last night, after I left you, and he was back by breakfast with their council's answer.
      why: Sedgemouth is two days off, so nobody goes there and back in a night.

  - id: stair-time-2
    kind: time
    text: |-
      Tamsin climbed the tower on Thursday as soon as it was light. The rope still had his grip in it, a dark waist worn into the hemp a foot above her own.

      "Higher," Anselm said. "You're not milking it." He rapped her knuckles with his pipe, and she, twelve years old and standing on an upturned pail, hated him with her whole heart. He made her pull until her palms opened. Then he went down all sixty steps and came back with goose grease, and never mentioned it.

      The pail was long gone. She reached up, fitted her hands to the dead man's place on the rope, and rang the town awake.
    clean: Anselm speaks in a memory of her first winter, before he died.

  - id: stair-causality-1
    kind: causality
    text: |-
      "Ferry!" Tamsin called next morning, out of habit, and out of habit Gil Pardew answered, "Coming over."

      He took her across Withy Cut standing up, the pole clamped under his stump, swearing quietly at each stroke. The punt he had borrowed was built for a lighter man and a calmer temper. They slid past his own boat, sunk to the thwarts at her mooring with a moorhen sitting on the bow, and he looked the other way until they were by.

      "Can she be mended?"

      "Anything can be mended. It's a matter of who pays." He put her ashore below the chapel, dry-shod, and held out his hand for the usual farthing.
    clean: Gil crosses in the borrowed punt, and the ferry is still holed.

  - id: stair-causality-2
    kind: causality
    text: |-
      The candles had been forgotten. Tamsin woke on Thursday knowing it, the way one wakes knowing it has snowed: Anselm had lain two nights in the ground with no light burning for him.

      She dressed in the dark and put three tallow ends in her pocket. The boards of the town were slick, and nobody was about but the baker's cat. She waited at the salt line until the sun showed. She took the footbridge over Withy Cut at a run, its planks booming under her, and reached the chapel with a stitch in her side. The wicks were damp. She used up most of her tinder and all of her temper before one of them caught.
    planted:
      quote: She took the footbridge over Withy Cut at a run, its planks booming under her
      why: The footbridge burned to the waterline on Tuesday, and the chapel can be reached only by boat.

  - id: stair-knowledge-1
    kind: knowledge
    text: |-
      Jory had made the porridge on Thursday, which meant that it could be sliced. Tamsin ate it anyway. He sat across from her, swinging his feet and giving out the day's business like a small alderman.

      "Widow Sayle wants her shutter seen to. The baker says you rang late. And if you're getting a boat to the chapel, you might fetch his daybook out of the font before the damp gets it. And we need onions."

      "I didn't ring late."

      "I only carry the messages."

      "Onions, then," she said, and scraped the pot, and set it to soak. Outside the gulls had started on the night's leavings, and someone was already hammering.
    planted:
      quote: you might fetch his daybook out of the font before the damp gets it
      why: Only Tamsin knows where the daybook is, and nothing shows Jory learning it or her surprised that he has.

  - id: stair-knowledge-2
    kind: knowledge
    text: |-
      "You have his daybook," Odile said.

      It was Thursday noon, and they were alone in the toll house. Tamsin kept her eyes on the scales.

      "It isn't in his room. I've had the boards up. And you are the only soul in Eel Stair who hasn't asked me what became of it." The reeve moved a brass weight from one pan to the other. "So I think you've put it somewhere. Up a chimney, down a well. I could have the whole town turned out, and I dare say I'd still miss it."

      "I dare say you would, if I had."

      "Yes," said Odile. "That's about what I thought you'd say."
    clean: Odile infers that Tamsin has the book from what she can see, and does not know where it is.

  - id: stair-ability-1
    kind: ability
    text: |-
      On Thursday Gil had the reeve's notice off the post and was giving it out to the whole landing, the paper held at arm's length.

      "'No household to keep back salt, for the table or the tub, on pain of a shilling.' There. 'By order.' That's your bacon gone, Mother Sayle."

      He did it well, with a pause before the shilling. Tamsin had heard the crier do it just that way at seven, and again at eight, a yard from Gil's mooring. She came round behind him and saw that the seal was at the top and the writing hung beneath it on its head.

      "Anything about ringers?" she asked.

      "Further down," said Gil.
    clean: Gil recites a notice that he has heard cried, and holds it upside down.

  - id: stair-ability-2
    kind: ability
    text: |-
      The eel traps had to be lifted, whoever was dead. On Thursday afternoon Tamsin went out along the staging with a basket, and found that the last float had slipped its cord and was nodding away on the ebb.

      A trap cost fourpence. She looked at it for a moment, then pulled off her boots and her jacket, set Old Maud on top of them, and went in. The cold closed on her ribs. She struck out in a steady overarm, crossed twenty yards of deep channel, and came back with the cord in her teeth.

      There were two eels in the trap, neither thicker than her thumb. She took them home regardless.
    planted:
      quote: She struck out in a steady overarm, crossed twenty yards of deep channel
      why: Tamsin cannot swim.

  - id: stair-world-rule-1
    kind: world-rule
    text: |-
      They came on Thursday an hour after dark, a dozen or so, wading up out of the reeds with the moon on their wet heads. The salt would hold them, but there was a boat still out, and they had begun to turn towards it.

      Tamsin swung Old Maud three times. The fog rose off the water like milk coming to the boil, and the boat, the reeds and the drowned went out one after another.

      After that there was only waiting. Behind her Jory whispered that he was cold, and she told him, without turning, to put his hands in his armpits. It was near midnight when the boat nosed in under the lamp.
    planted:
      quote: Behind her Jory whispered that he was cold, and she told him, without turning, to put his hands in his armpits.
      why: She has just raised a fog, so she is deaf until sunrise and could not hear a whisper behind her.

  - id: stair-world-rule-2
    kind: world-rule
    text: |-
      One of them got in on Thursday night. Tamsin saw it from the tower: a man in the rags of a carter's smock, who walked up to the salt line, stood a while, and stepped over it as he might a sleeping dog.

      She rang the plain alarm and ran. By the time she got there the baker's sons had put him back in the fen with a ladder, and were being sick by turns.

      She knelt with the lantern. For a yard the salt had gone to grey slush. Above it a gutter ticked, and ticked again, and a drop broke on the back of her neck.

      "Whose roof is this?" she said.
    clean: The line was wet where the drowned man crossed, and only dry salt holds them.

  - id: stair-appearance-1
    kind: appearance
    text: |-
      The wind got round to the north on Thursday, and by noon the landing was deserted. Tamsin took a can of broth down to the ferry hut, partly from kindness and partly because people talk when they are eating.

      "You're a good girl," Gil said. "Whatever they say."

      "What do they say?"

      "That you're young." The stove smoked. She poured, and Gil cupped both his hands round the bowl and let the steam climb into his grey beard. "They said it of Anselm, mind. Then one day they said he was old. I don't recall there was anything in between."

      She waited, but he had found a piece of turnip and was giving it his attention.
    planted:
      quote: Gil cupped both his hands round the bowl
      why: Gil's left arm ends at the elbow.

  - id: stair-appearance-2
    kind: appearance
    text: |-
      A black-haired child was sitting on her step when Tamsin came home on Thursday, and she had said "Are you lost?" before he grinned.

      "I've been up Widow Sayle's chimney," said Jory. "She gave me a penny. There was a jackdaw in it, all flat."

      "In the penny?"

      "In the *chimney*."

      She marched him to the rain butt and held him over it by the belt. It took four dippings and the last of the soap. The water went the colour of the fen, and by degrees her brother came up out of it, first the ears, then the freckles, and at last the awful Orrock red that she had been spared.
    clean: Jory's red hair is black with soot, and washes out.

  - id: stair-name-1
    kind: name
    text: |-
      "Minnow!" Gil shouted across the water on Thursday. "Minnow, you've dropped your scarf!"

      Tamsin went back for it. The reeve, who had been walking beside her, waited with her hands in her sleeves.

      "You oughtn't to answer to that any more," Odile said. "You hold an office. If the ferryman calls you after a fish, so will the council."

      "He's called me it since I was four."

      "And I was Dilly until they gave me the key. People can be taught." She raised her voice a very little. "Mistress Ringer is obliged to you, Pardew."

      Gil took off his cap and bowed so low that the punt shipped water.
    clean: Minnow is Tamsin's nickname, and Mistress Ringer is her new title.

  - id: stair-name-2
    kind: name
    text: |-
      The council met on Thursday in the net loft, the hall being too cold. Seven of them sat on coils of rope, and Tamsin stood, since nobody had said that she might do otherwise.

      The clerk read the order through his nose. There would be a watch on the store by day and night. Any person found with salt about them would answer for it on the Oath Stone. When he had done, the reeve took the pen and signed in full, as the law required, Odile Garrett, reeve of this town, and sanded it.

      "Does the ringer wish to add anything?"

      Tamsin wished to add a great deal. "No," she said.
    planted:
      quote: Odile Garrett, reeve of this town
      why: The reeve's name is Odile Garrick.

  - id: stair-quantity-1
    kind: quantity
    text: |-
      Odile unlocked the store at first light on Thursday, and they went in together, so that neither need take the other's word.

      Nothing had been touched. The flour that Tamsin had sifted over the floor lay as smooth as a sheet, but for the embroidery of one mouse. She walked down the row, laying her palm on each neck of sacking in turn. Nine sacks, the same as they had left last night, and every knot her own.

      "So he's had all he wants," Odile said, "or he's frightened."

      "Or he's seen the flour."

      They backed out, and Tamsin sifted their footprints away while the reeve held the door.
    planted:
      quote: Nine sacks, the same as they had left last night
      why: They left five sacks in the store on Wednesday.

  - id: stair-quantity-2
    kind: quantity
    text: |-
      By Saturday morning there were three sacks in the store, and Tamsin had begun to dream about them. She had laid Thursday's line herself, and Friday's, walking backwards with the scoop and shaving every handful, and it had made no difference. The town was as big round as it was.

      "We could give up Tanner's End," Odile said. "Draw the line short."

      "There are eleven people in Tanner's End."

      "I know how many there are. I'm asking what it would save."

      Tamsin had worked it out already, in the night, and was ashamed of how quickly the answer came. "Not enough," she said, and pulled the door to.
    clean: Two of the five sacks have gone on the lines of Thursday and Friday.

  - id: stair-viewpoint-1
    kind: viewpoint
    text: |-
      On Thursday evening Odile came to the tower and stood for a long time at the place where he had fallen.

      She was remembering him young. She was thinking that she might have married him, and had a cold house full of bells, and been no lonelier than she was. Or so Tamsin supposed, watching through the louvres; it was just as likely that the reeve was pricing a new rail. That face gave out nothing. The burn had stiffened one half of it, and the other half had learned from its neighbour.

      At last Odile stooped, pulled a weed from between the boards, and carried it away with her.
    clean: What Odile feels is only Tamsin's guess, and is marked as one.

  - id: stair-viewpoint-2
    kind: viewpoint
    text: |-
      They baled the punt together on Thursday, Tamsin with a pot and Gil with his hat. It was restful work. The water came in at about the rate they threw it out, and neither felt any need to remark on it.

      "You want to eat more," he said. "You've a neck like a heron."

      "You want to mind your business."

      She bent to the pot again. Gil thought of his own daughter, whom he had never mentioned to a living soul, and wished that he had been kinder. A skein of geese went over, very high. Tamsin's sleeves were wet to the shoulder, and she was starting to think about her dinner.
    planted:
      quote: Gil thought of his own daughter, whom he had never mentioned to a living soul, and wished that he had been kinder
      why: The book stays with Tamsin, and this is Gil's private thought.
