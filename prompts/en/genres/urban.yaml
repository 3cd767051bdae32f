names: [都市, 职场, 商战, 现代生活, urban, city life, contemporary, workplace, slice of life]
tropes:
  - "The newcomer: learns the city by getting its prices and manners wrong."
  - "The climb: each step up is owed to someone, who will collect."
  - "The underrated expert: show the trade's real tricks, and let a rival spot the skill."
  - "The double life: two circles, two stories, and one person who moves in both."
  - "The second chance: knowing better helps only until the old habits return."
  - "Found family: built from favours and spare keys, tested by money."
  - "The changing neighbourhood: someone likeable gains by it."
  - "The comeuppance: public, deserved, and brought on by the victim's own move."
ladders:
  - name: Career
    steps: [Intern, Associate, Manager, Director, Vice President, Chief Executive]
pacing:
  - Open on a problem with a sum and a date attached.
  - Settle something every few chapters, in a way that creates the next obligation.
  - Alternate work and home, then make them need the same evening.
  - Return to a few regular places, so that change shows against them.
taboos:
  - Rent, wages or working life that an insider would laugh at.
  - A city that could be any city.
  - A windfall or a powerful friend that solves the problem.
  - Side characters who exist to sneer or to admire.
  - Trouble that one text message would end.
scenes:
  - cues: [dinner, party, drinks, reception, banquet]
    prompt: Show rank by who is introduced and who pays. Leave the real business until the coats are fetched.
  - cues: [negotiat, contract, investor, pitch, takeover]
    prompt: Give each side a limit it is hiding, and fight over one figure or clause.
  - cues: [meeting, interview, boardroom, presentation, promot]
    prompt: Under the agenda, settle who gets the credit or the blame. Notice who stays silent.
  - cues: [parent, family, hometown, sibling, holiday]
    prompt: Let love come out as food and criticism. Hold the real question until the doorstep.
  - cues: [hospital, surgery, diagnos, ambulance, clinic]
    prompt: Stay with the waiting and the forms, and let composure fail over something trivial.
  - cues: [fired, resign, laid off, evict, debt, bankrupt]
    prompt: Deliver the news politely. Then follow the errand that still has to be run that day.
  - cues: [commut, subway, taxi, apartment, neighbo]
    prompt: Use what only a resident would know, such as which door sticks or which carriage empties.
