names: [悬疑, 推理, 侦探, 刑侦, 探案, 公案, mystery, detective, crime, whodunit, whodunnit, police procedural]
tropes:
  - "The closed circle: few suspects, each with a reason to stay and a reason to lie."
  - "The locked room: a simple method, and a reason the killer needed it."
  - "The perfect alibi: broken by a dull fact of daily life."
  - "The red herring: a true secret with its own payoff."
  - "The sleuth's blind spot: it should cost the case something."
  - "The cold case: someone respectable has built a life on the wrong verdict."
  - "The false solution: convincing, and undone by one small object."
  - "The victim: a different person in each witness's account."
ladders:
  - name: Police ranks (British)
    steps: [Constable, Sergeant, Inspector, Chief Inspector, Superintendent, Chief Superintendent]
  - name: Police ranks (American)
    steps: [Officer, Detective, Sergeant, Lieutenant, Captain, Deputy Chief, Chief of Police]
pacing:
  - Open with the crime or its shadow, and one detail that makes no sense.
  - Answer a small question in each chapter and raise a sharper one.
  - Bring the culprit on early, and show each vital clue well before it matters.
  - Overturn an assumption at the midpoint, then start a clock.
  - Close soon after the solution, with every lie accounted for.
taboos:
  - Evidence the detective sees and the reader does not.
  - A culprit who first appears near the end.
  - A case solved by coincidence or an unprompted confession.
  - Unprepared twins, secret passages or split personalities.
  - A clever sleuth who meets the killer alone and tells nobody.
scenes:
  - cues: [crime scene, corpse, the body, murder scene, break-in]
    prompt: Move in the order the investigator looks. Set the true clue among ordinary things, in the same tone.
  - cues: [interrogat, suspect, custody, alibi, questioning]
    prompt: Let the questioner hold one fact back until the lie is complete. The slip is a detail nobody asked for.
  - cues: [witness, interview, canvass, widow, neighbo]
    prompt: Keep the witness busy with their own affairs, mixing what they saw with what they suppose.
  - cues: [autops, post-mortem, patholog, forensic, coroner]
    prompt: Give findings with their margins of doubt, and make one of them spoil the favoured theory.
  - cues: [stakeout, surveil, pursu, arrest, shadowing]
    prompt: Lay out the exits and distances first, then let one small thing go wrong.
  - cues: [theory, deduc, briefing, evidence, timeline]
    prompt: Have two people read the same fact differently, and end on something they can go and check.
  - cues: [unmask, culprit, confront, confess, accus]
    prompt: Begin from the smallest oddity and use only what the reader has seen. Let the culprit fight back and win a point.
