names: [修仙, 修真, 仙侠, 玄幻, xianxia, xuanhuan, cultivation, progression fantasy]
tropes:
  - "The weak start: the defect really hinders, and later shapes a style nobody else would try."
  - "The secret advantage: show it early, fix its rules, and charge for every use."
  - "Fighting up a realm: won by preparation the reader watched, and paid for in injury."
  - "The sect: a school, an army and a landlord. Know who gets the pills."
  - "The arrogant heir: give him real talent and a family he is afraid of."
  - "The hidden master: wants something from the pupil, and is wrong about one thing."
  - "Face: an insult is a debt, so courtesy can be a weapon."
  - "Long life: each seclusion costs years of someone mortal."
ladders:
  - name: Realms
    steps:
      [
        Qi Condensation,
        Foundation Establishment,
        Core Formation,
        Nascent Soul,
        Spirit Severing,
        Void Refining,
        Ascension,
      ]
  - name: Sect standing
    steps: [Servant, Outer Disciple, Inner Disciple, Core Disciple, Elder, Sect Leader]
pacing:
  - Show the lack, the goal and the way up within three chapters.
  - Give a measurable gain every few chapters, and test it soon.
  - Allow at most one great realm an arc, after a plateau and a sacrifice.
  - Show what a higher realm can do long before the hero gets there.
  - Follow a big fight with a quiet chapter of spoils and friends.
taboos:
  - Power that is handed over, or discovered in the middle of a losing fight.
  - Realms that stop mattering when the plot needs a win.
  - Taking the hero's progress away for a whole arc.
  - Ancient enemies who behave like playground bullies.
  - Lectures on the system in place of scenes.
scenes:
  - cues: [breakthrough, breaks through, bottleneck, seclusion, tribulation]
    prompt: Make the obstacle specific and failure costly. Afterwards, show the change through one ordinary act.
  - cues: [duel, fight, battle, ambush, attack]
    prompt: Establish what each side has left to spend. Let every exchange alter that, and decide it on a misjudgement.
  - cues: [auction, market, bidding, merchant, bargain]
    prompt: Count the hero's money first. Follow one lot, and let a bid give someone away.
  - cues: [secret realm, ruins, tomb, inheritance, vault]
    prompt: Give the place one strange rule, and let someone else break it first.
  - cues: [alchem, elixir, furnace, forging, talisman, refin]
    prompt: Write it as a trade, with costly materials and one step that must be judged by smell or sound.
  - cues: [tournament, trial, contest, arena, examin]
    prompt: Play one bout in full and report the rest. Keep an eye on the one spectator who understands it.
  - cues: [training, lesson, teach, meditat, technique]
    prompt: Show one failed attempt and the small correction that mends it. Draw the insight from the pupil's own past.
