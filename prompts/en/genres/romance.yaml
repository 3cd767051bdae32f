names: [言情, 爱情, 恋爱, 甜宠, 古言, 现言, 纯爱, romance, romantic, love story, rom-com, romcom]
tropes:
  - "Enemies to lovers: the grievance is real, and respect arrives before desire is admitted."
  - "Friends to lovers: show the friendship they stand to lose."
  - "Fake dating or a marriage of convenience: set exact rules and break them one by one."
  - "Second chance: what parted them is still there, and this time they must face it."
  - "Forced proximity: each sees what the other hides in public."
  - "Grumpy and sunny: the cheer takes effort, and the gruffness does favours."
  - "Forbidden love: name the price, and make someone pay it."
  - "The grand gesture: best when small, costly and right for this person alone."
ladders:
  - name: Closeness
    steps: [Strangers, Acquainted, Attracted, Confiding, In love, Declared, Committed]
pacing:
  - Bring them together by the second chapter, with a reason they cannot walk away.
  - Every shared scene changes what one knows, risks or admits.
  - Near the middle, let them taste what it could be; then the old fear bites.
  - Grow the late crisis from flaws shown early, and make both change to mend it.
  - Stay for the happiness once it is earned.
taboos:
  - An ending that is neither happy nor hopeful for the couple.
  - Infidelity between the leads.
  - A misunderstanding that one honest sentence would clear up.
  - Coercion or cruelty passed off as passion.
  - A lead with no work, friends or wishes outside the romance.
scenes:
  - cues: [first meet, first encounter, stranger, introduc, blind date]
    prompt: Put each in the way of what the other wants. Allow one unwilling observation and one wrong conclusion.
  - cues: [flirt, danc, banter, alone together, first date]
    prompt: Give them a task to hide behind. Let one joke land closer to the truth than was meant.
  - cues: [kiss, embrac, intima, night together]
    prompt: Spend the words on the approach, with both choosing it. Keep them talking like themselves.
  - cues: [jealous, rival, former lover, suitor, envy]
    prompt: Have the jealous one deny it and become unreasonable about something else.
  - cues: [quarrel, argu, breakup, break up, betray]
    prompt: Start small and let both be partly right. The worst line uses something once told in trust.
  - cues: [confess, declar, propos, apolog, reconcil]
    prompt: Build the speech from things only these two share, and let it come out clumsily. Keep refusal possible.
  - cues: [fever, injur, nurs, illness, comfort]
    prompt: Show care as practical work, and make the proud one ask for something.
