provenance: Model-written and model-labelled. No person has checked the labels.
language: en
title: Low Season
logline: The night manager of an island hotel looks into the death of its only winter guest.
theme: The people whom nobody notices notice everything.
coreConflict: The police want an accident, the owner wants silence, and Noreen wants the register to add up.
pointOfView: First person, Noreen Pike, who tells only what she saw, was told or guessed.
tense: past
tone: Dry and observant. Northumberland, the present day.
rules:
  - The causeway is the only road to the island. For three hours either side of high water, nothing on wheels or on foot can cross it.
  - There is no mobile signal or internet anywhere on the island. The hotel's one telephone is the landline at reception.
  - The hotel safe opens only with two keys turned together. Noreen has one, and Mrs Crane the other.
cast:
  - name: Noreen Pike
    description: The narrator, night manager of the Marine Hotel. An only child, never married.
    facts: { age: 58, driving: has never learned to drive, languages: English only }
    card:
      role: protagonist
      traits: [nosy, methodical]
      desire: To know what happened to Mr Tull.
      fear: Being retired.
      underPressure: Gets more polite.
      atEase: Does the crossword in pen.
      never: Falsify the register.
      sampleLines: ["I only mention it."]
  - name: Duarte Reis
    description: The porter, twenty-four, from Madeira. Short, with thick black curls.
    facts: { sight: "colour-blind from birth; cannot tell red from green" }
  - name: Philippa Crane
    aliases: [Mrs Crane]
    description: The hotel's owner, eighty-one. Paralysed from the waist down for twenty years, she uses a wheelchair.
    facts: { hair: white, late husband: Gerald }
  - name: Imran Sattar
    aliases: [Sergeant Sattar]
    description: A detective sergeant from the mainland, staying at the hotel. Very tall, clean-shaven and entirely bald.
  - name: Leonard Tull
    aliases: [Mr Tull]
    description: A retired surveyor, the guest in room 12.
    facts: { status: dead }
secrets:
  - name: The postcard
    truth: Noreen took a postcard of Whitby from Tull's bedside before the police came. She has shown it and mentioned it to nobody.
    knownBy: [Noreen Pike]
    since: 2
storySoFar: >-
  Leonard Tull checked into the Marine Hotel on Friday 3 November, alone, with one suitcase. On the morning of Monday
  the 6th, Noreen found him dead at the foot of the cellar steps. She has worked at the hotel for nineteen years.
summaries:
  - Tull arrives, and asks odd questions about the cellar.
  - Noreen finds him dead on Monday morning, and looks round his room before she rings the police.
  - Sergeant Sattar arrives on Monday afternoon. He finds £2,400 in Tull's suitcase, in twenty-pound notes, and has it locked in the hotel safe.
  - On Tuesday a gale floods the boiler room and wrecks the boiler. The hotel will have no heating or running hot water until a part comes next week. The body is taken to the mainland.
previousScene: |-
  By Tuesday night the wind had dropped. I chalked up Wednesday's tides in the porch, as I do whether or not there is anyone to read them: high water at noon, and again at half past midnight.

  Then I bolted the door, put on my second cardigan, and sat down behind the desk to think.
passages:
  - id: season-time-1
    kind: time
    text: |-
      On Wednesday I did the brasses, which is when things come back to me.

      Mr Tull leaned on the desk with his cap under his arm. It was Saturday, getting on for midnight, and he couldn't sleep. He wanted to know whether the cellar ran under the dining room or stopped short of it. I said that I had never had cause to measure. He said no, people didn't, and he took a mint from the bowl, and then, after some thought, put it back.

      I had been over that conversation a dozen times since Monday, and I had always stopped at the cellar. It had not struck me until now that he was wearing his outdoor shoes.
    clean: The Saturday conversation is a recollection, from before Tull died.

  - id: season-time-2
    kind: time
    text: |-
      On Wednesday morning I made up the bill. It may seem a cold thing to do, but an account has to be closed, and there would be an executor somewhere who would want it.

      Mr Tull had been with us a full fortnight when he died, and in all that time he had not had so much as a sherry. No newspapers, no laundry, no calls. I have known guests who were careful and guests who were mean, and they both leave more of a mark than that. It was the bill of a man who did not want to be asked anything, even whether he would like ice.

      I ruled it off and put it under the stapler.
    planted:
      quote: Mr Tull had been with us a full fortnight when he died
      why: He checked in on Friday the 3rd and was found dead on Monday the 6th.

  - id: season-causality-1
    kind: causality
    text: |-
      I came off duty at seven on Wednesday and went up the back stairs to my room, feeling every one of my years. I had been sitting all night with the same three facts, and they had not got any friendlier.

      My mother held that there was no problem that would not give way to soap. I ran the hot tap until the mirror steamed, and lay in the bath up to my chin, listening to the gulls walk about on the slates. Why does a man bring all that money to an island with one shop? I was still asking when my fingers began to wrinkle, and I got out no wiser.
    planted:
      quote: I ran the hot tap until the mirror steamed, and lay in the bath up to my chin
      why: The boiler is wrecked, and there is no running hot water until next week.

  - id: season-causality-2
    kind: causality
    text: |-
      The residents' lounge was so warm on Wednesday afternoon that Sergeant Sattar had taken off his jacket. I had not seen that grate lit since the Jubilee. Duarte had been up and down the shore all morning, dragging in what the gale had left, and most of a fish box was going up in blue flames.

      "I've had a hot shave, too," the sergeant said. "I feel almost human."

      "That was three kettles," I said. "It won't be on the bill."

      He thanked me, and asked whether I would mind sitting down for a minute. I have noticed that when a policeman is comfortable, somebody else is about to stop being.
    clean: The warmth comes from a driftwood fire and the hot water from a kettle, not from the boiler.

  - id: season-knowledge-1
    kind: knowledge
    text: |-
      "There was a card by his bed," Sergeant Sattar said at breakfast on Wednesday. "Propped against the lamp."

      I went on pouring. I am proud of that.

      "Was there?"

      "Or a photograph. Something about six inches long, at any rate. There's a clean line in the dust, and nothing in the room that fits it." He buttered his toast right out to the corners. "He may have thrown it away himself, of course. Who does the rooms?"

      "In winter it's whoever is passing."

      "That would account for the dust," he said, quite pleasantly, and asked if there was any marmalade without bits in it. I said that I would go and look.
    clean: The sergeant infers a card from a mark in the dust, and knows neither what it was nor who took it.

  - id: season-knowledge-2
    kind: knowledge
    text: |-
      The police tape across the cellar door had come unstuck by Wednesday, and I went along with some drawing pins to see to it. It is a low door, painted cream, between the gun room and the ladies'. Guests have been mistaking it for one or the other since before the war.

      I stood there with the pins in my hand. Fourteen steps, stone, and a rope for a rail. I wondered, not for the first time, who had found the poor man, and thought that I must remember to ask. Then I noticed that somebody had oiled the bolt, and that it had been done carefully, with a feather or a small brush.
    planted:
      quote: I wondered, not for the first time, who had found the poor man
      why: Noreen found the body herself, and could not forget it.

  - id: season-ability-1
    kind: ability
    text: |-
      Mrs Crane's view was that a death need not hold up Christmas, so on Wednesday we got down the linen. There are two hundred napkins, all of one size and one weave, and last January somebody had put them away in a single hamper.

      I tipped them out on the billiard table. Duarte glanced over the heap and dealt them out by colour, red to the left and green to the right, without one mistake, talking all the while.

      "He was in the garden on Sunday, your Mr Tull. With a string."

      "What sort of string?"

      "Long," said Duarte. "He was putting it along the wall and writing in a little book."
    planted:
      quote: Duarte glanced over the heap and dealt them out by colour, red to the left and green to the right, without one mistake
      why: Duarte cannot tell red from green, and nothing else sets the napkins apart.

  - id: season-ability-2
    kind: ability
    text: |-
      Duarte rang his mother from reception on Wednesday evening, and I followed the whole thing from behind the key rack. She wanted him home. He said that it was perfectly safe. She said that he had said so about the motorbike.

      I haven't a word of Portuguese, you understand. But I had a mother, and the tune is the same everywhere. The only part that I could have sworn to was "Tull", which came up twice, like a stone in a cherry pie.

      "What were you telling her about him?" I asked, when he had rung off.

      "That he gave me ten pounds," Duarte said. "To forget I saw him in the garden."
    clean: Noreen understands nothing of the Portuguese but its tone and a name, and Duarte translates.

  - id: season-world-rule-1
    kind: world-rule
    text: |-
      I went to the mainland on Wednesday, in spite of the tide. The fish van took me over the causeway at half past seven, with the sea lying well back on either hand and pretending that it had never been near the place.

      I spent the day in the county library, among the old Ordnance sheets. At noon I looked out of the window and there was no road at all, only grey water with a line of poles in it, and our chimneys beyond. It gives you a turn, even after nineteen years.

      The post van brought me home at four, through the puddles. I had a photocopy in my bag.
    clean: She crosses at half past seven and at four, both more than three hours from the noon tide.

  - id: season-world-rule-2
    kind: world-rule
    text: |-
      I don't sleep well after a gale, and on Wednesday I gave it up and took my tea to the landing window. You can see the whole approach from there, which is why the chair is so worn.

      Nothing happened for some time. A man dug a hole in his allotment and looked into it. The baker's van came over the causeway at half past eleven, as brisk as you like, and pulled up at our kitchen door. I watched the driver carry in two trays, and I watched him come out again with a long cardboard tube under his arm, of the kind that maps are kept in. We do not, as a rule, send anything back to the baker.
    planted:
      quote: The baker's van came over the causeway at half past eleven
      why: High water on Wednesday is at noon, so the causeway is impassable from nine until three.

  - id: season-appearance-1
    kind: appearance
    text: |-
      Sergeant Sattar left his warrant card on the desk on Wednesday while he used the telephone, and naturally I had a look.

      He had a great soft wave of black hair, and a moustache like a yard brush. He looked about to sing. I glanced from the card to the original, who was stooping under our lampshade with the light sliding about on his scalp, and I am afraid that he caught me at it.

      "Fifteen years ago," he said, with his hand over the receiver. "They keep promising to take another."

      "It's a good likeness of somebody," I said.

      He turned his back, and I heard him ask for the pathologist.
    clean: The sergeant has hair only in an old photograph.

  - id: season-appearance-2
    kind: appearance
    text: |-
      Sergeant Sattar took my statement again on Wednesday, in the dining room, in his overcoat. He had the first one in front of him and I could see that he had been underlining.

      "You say that the cellar light was off."

      "It was."

      "So he went down in the dark. A surveyor, a careful man." He pushed his fringe out of his eyes and turned over a page. "Or else someone switched it off afterwards. Is there anyone here who would do that without thinking?"

      I said that Mrs Crane had been going on at us about the electricity for years, and that any one of us would do it in our sleep.
    planted:
      quote: He pushed his fringe out of his eyes
      why: Sergeant Sattar is entirely bald.

  - id: season-name-1
    kind: name
    text: |-
      Mrs Crane sent for me at four on Wednesday. She had had herself wheeled into the bay window, with a rug over her knees and her husband's photograph on the table beside her, which is generally a sign that one is going to be asked for something.

      "Forty years I was married, Noreen, and in all that time my Gordon never had a policeman in this house. Not even to dinner."

      "No, Mrs Crane."

      "I should like this one to feel that he had finished." She straightened the frame by a quarter of an inch. "You might let him see that there is nothing more to find. You have such a discouraging manner."
    planted:
      quote: my Gordon
      why: Mrs Crane's late husband was Gerald.

  - id: season-name-2
    kind: name
    text: |-
      The telephone went at ten on Wednesday night. It was a young man from the Journal, eating something.

      "Is that Maureen Pike? I'm ringing about your Mr Tully. Leslie Tully, is it, the one who fell?"

      That made three names wrong out of four, which is about their average. I did not see that it was my place to help him. I said that Maureen was not available, which was true, and that we had never had a Mr Tully, and that he might try the Ship at Seahouses.

      He thanked me very much. I wrote the time in the night book, and then sat wondering who had told him.
    clean: The caller gets the name wrong, and Noreen says so.

  - id: season-quantity-1
    kind: quantity
    text: |-
      On Wednesday the sergeant wanted the numbers of the notes, so Mrs Crane was wheeled through to the office, and she and I turned our keys together like people launching a missile.

      He counted on to the blotter, licking his thumb. It came to a hundred and twenty.

      "Is that all?" said Mrs Crane. "I understood it was thousands."

      "A hundred and twenty notes, madam. Twenties."

      "Oh, *notes*," she said, and lost interest.

      I had not. They were the old paper kind, that the shops stopped taking some years ago, and they smelled, quite distinctly, of our cellar. I waited to see whether he would notice, but he had a cold coming.
    clean: A hundred and twenty notes of twenty pounds are the £2,400.

  - id: season-quantity-2
    kind: quantity
    text: |-
      We had the safe open on Wednesday, Mrs Crane with her key and I with mine, so that Sergeant Sattar could photograph the money. He laid Mr Tull's twenties out on the office carpet in rows, all eighty of them, and stood on a chair.

      "Every penny present and correct," he said. "Just as I counted it on Monday. I hope you weren't offended that I checked."

      Mrs Crane said that she was too old to be offended by the police. I said nothing. From where I stood by the door I could see that each note had a tiny pencil tick in the same corner, and I knew whose pencil was kept as sharp as that.
    planted:
      quote: all eighty of them
      why: £2,400 in twenty-pound notes is a hundred and twenty notes, and none is said to be missing.

  - id: season-viewpoint-1
    kind: viewpoint
    text: |-
      Wednesday night was the quietest that I can remember. The sergeant went up at ten with a book. I did the float, wound the hall clock, and got as far as seventeen across.

      Upstairs, alone behind her locked door, Mrs Crane took a letter from her sleeve, read it once more and felt the old dread turn over in her. She burned it, and nobody ever knew.

      About two I made some cocoa on the ring. The tide was going off by then, and I could hear it sucking at the slipway. I remember thinking that the worst was probably over, and that I might get round to the linen cupboard by the weekend.
    planted:
      quote: Upstairs, alone behind her locked door, Mrs Crane took a letter from her sleeve, read it once more and felt the old dread turn over in her. She burned it, and nobody ever knew.
      why: Noreen narrates, and could not have seen, been told or guessed what nobody ever knew.

  - id: season-viewpoint-2
    kind: viewpoint
    text: |-
      Duarte went down to the boiler room on Wednesday with a mop and a bad conscience. He was thinking about his visa, and about his mother, and about how it would look that he had carried the dead man's case. When the torch picked out something pale behind the tank, his first idea was to leave it there. His second was to pray.

      I have all this from Duarte himself, who told it to me in the pantry ten minutes later, twice, with actions.

      "And what was it?" I said.

      He unbuttoned his jacket and laid it on the bread board. It was a surveyor's tape, in a leather case, wet through.
    clean: Noreen has Duarte's thoughts from Duarte, and says so.
