# Every other preset starts from this one, and names only what it changes.
craft:
  lengthRounds: 2
  draftFactor: 1
  polish: { rounds: 1, whole: false, theme: false }
  redLines: { add: [], remove: [], exempt: [], skipDialogue: false, contract: [] }
  dials: {}
  passScore: 60
  hooks: false
  payoffEvery: null
  listing: false
  sensitivity: { enabled: false, rules: [] }
  investigate:
    { tags: [device], most: 2, steps: 6, depth: 2, tokens: 40000, tools: [look-up, search, read-chapter, bible, ask] }
  quotas: { cards: 0, threads: 0, mainCharacters: null, supportingCharacters: null, scenes: null }
  guidance: {}
  opening: []
  audit:
    completeness: 1
    length: 0.85
    dialogue: null
    arcs: null
    cards: null
    threads: null
    continuity: 0
    sensitivity: 0
    theme: null
    sourcing: null
    pointOfView: 0
    senses: null
zh:
  polish: { threshold: 1.5 }
en:
  polish: { threshold: 2 }
