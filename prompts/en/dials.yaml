sentence-length:
  less: Keep most sentences short, with one action or thought in each, and save a long one for where it is earned.
  more: Let sentences run to thirty words and beyond, carrying a movement or a thought through several clauses.
paragraph-length:
  less: Break the paragraph every one to three sentences, whenever attention shifts.
  more: Build paragraphs of six sentences or more, following one action or thought to its end.
dialogue:
  less: Report routine talk in a line of narration, and quote only the words that change something.
  more: Play scenes out in spoken exchanges, so that talk fills at least half the page.
interiority:
  less: Stay with what can be seen and heard, and let choices show what people think.
  more: Follow the viewpoint character's thoughts between actions, as they guess, remember and argue with themselves.
description:
  less: Fix each place or person with one detail and go on with the action.
  more: Give each new place or person several exact sentences, in the order the eye takes them in.
pace:
  less: Take each important moment step by step, with room for the pauses and small business around it.
  more: Enter scenes at the point of conflict, leave on the turn, and change the situation on every page.
humour:
  less: Have the narrator and the characters take events in earnest and say things straight.
  more: Find something comic in each scene, in a dry aside, a small vanity or two people at cross purposes.
formality:
  less: Narrate as if to a friend, with contractions, everyday words and the odd fragment.
  more: Narrate in complete, composed sentences, with precise diction and words written out in full.
archaism:
  less: Use the vocabulary and word order of the present day, whatever the period.
  more: Use the words, courtesies and sentence shapes of an earlier century, in narration and speech alike.
dialect:
  less: Write all speech in standard English, and tell speakers apart by what they choose to say.
  more: Give speakers the idioms and grammar of their region and class, in spelling that stays easy to read.
figures:
  less: Say literally what things are and do, with exact nouns and verbs.
  more: Give each page a metaphor or simile or two, drawn from the viewpoint character's own work and life.
sensory:
  less: Keep to the sights and sounds needed to follow the action.
  more: Put smell, touch, taste or temperature into every scene, as the character's body meets them.
exposition:
  less: Use the world's terms and customs as its people would, and let the reader work them out from events.
  more: When a rule, custom or piece of history first matters, explain it in two or three plain sentences.
violence:
  less: Cut away at the blow, and convey the harm through what is found afterwards.
  more: Keep violence on the page, blow by blow, with the wounds and what they stop a body from doing.
romance:
  less: Keep attraction in the background, and build shared scenes on work, loyalty or friendship.
  more: Where adults are drawn to each other, dwell on their nearness, what each notices and what each almost says.
darkness:
  less: Set a kindness or a comfort beside each hardship, and leave people a way to recover.
  more: Let losses stay lost and decent people make ugly bargains, and remain for the consequences.
suspense:
  less: Make intentions and outcomes clear early, so that the interest lies in how things happen.
  more: Show a threat or a deadline early in the scene, and delay the outcome while the options shrink.
narrator-distance:
  less: Narrate from inside the viewpoint character, in their own words and prejudices, with thoughts running straight into the prose.
  more: Narrate from a step back, in a storyteller's voice that observes the characters and sums up what they do.
