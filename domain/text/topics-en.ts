/**
 * What a book settles once and must keep to, by family and topic. Two sentences with words of one topic may bear on each
 * other though they share none. A word may have several topics. Its regular forms follow by stemming.
 */
export const ENGLISH_TOPICS: Record<string, Record<string, string>> = {
  looks: {
    hair: `hair curl curly ringlet tress braid plait ponytail mane bald wig blond blonde brunette auburn redhead
      ginger scalp pate fringe shaven tonsure dreadlock haired flaxen hairless comb`,
    beard: "beard moustache mustache whisker stubble shaven shave beardless goatee sideburn chin jaw razor",
    eyes: "eye iris squint eyelid lash eyelash eyebrow brow eyepatch",
    sight: "blind sightless eyesight spectacles eyeglass monocle lens nearsighted shortsighted squint",
    ears: "ear earlobe deaf earring",
    nose: "nose nostril snub aquiline",
    mouth: "teeth tooth toothless denture gum lip mouth grin fang",
    face: "face cheek cheekbone chin jaw forehead brow temple dimple jowl countenance visage features",
    skin: `skin complexion freckle tan tanned sunburnt swarthy sallow ruddy pallor olive pock pockmark smallpox
      wrinkle blemish unblemished spotless flawless`,
    marks: "scar scarred unscarred birthmark mole wart tattoo brand seam blemish unmarked cicatrice",
    height: `tall taller tallest short shorter shortest height stature tiny petite towering lanky dwarf giant tiptoe
      stoop inch`,
    build: `thin lean slender slim skinny gaunt bony scrawny wiry spare fat stout plump portly corpulent burly stocky
      brawny bulk girth paunch belly waist weight flesh figure frame`,
    voice: `voice accent lisp stammer stutter hoarse husky shrill bass baritone tenor soprano contralto drawl mute
      dumb brogue`,
    hands: `hand handed finger thumb palm wrist knuckle fist fingernail forefinger fingertip nail
      ambidextrous`,
    arms: "arm elbow shoulder forearm sleeve wrist",
    legs: "leg knee ankle foot feet toe heel thigh shin hip limp lame hobble crutch cane cripple",
    torso: "neck throat chest breast rib spine hunchback hump collarbone stomach shoulder",
  },
  health: {
    wounds: `wound injury injure scar stab maim amputate stump fracture bullet shrapnel bitten bite sever gash
      cripple hurt sprain lame mutilate`,
    illness: `ill illness sick sickness fever disease plague cancer consumption cholera typhoid smallpox measles
      pneumonia gout asthma cough stroke seizure allergy allergic infection ague`,
    healing: "doctor physician surgeon nurse apothecary healer hospital clinic medicine cure remedy pill surgery",
    poison: "poison arsenic venom laudanum cyanide antidote drug overdose",
  },
  kin: {
    father: "father dad daddy papa stepfather godfather fatherless paternal sire parent orphan",
    mother: "mother mom mum mama mamma stepmother godmother motherless maternal parent orphan",
    children: `son daughter child children childless baby infant offspring heir firstborn stepson stepdaughter godson
      goddaughter adopt foundling ward boy girl`,
    siblings: "brother sister sibling twin child stepbrother stepsister",
    seniority: "elder eldest older oldest younger youngest firstborn twin senior junior",
    grandkin: `grandfather grandmother grandpa grandma granny grandparent grandson granddaughter grandchild
      grandchildren ancestor`,
    cousins: "uncle aunt auntie cousin nephew niece kinsman kinswoman kin kindred relative",
    spouses: "husband wife wives widow widower spouse marry unmarried bachelor spinster divorce",
  },
  life: {
    birth: "born birth birthday birthplace native cradle christen baptise baptize hometown midwife nativity",
    youth: "childhood boyhood girlhood infancy upbringing bred grew reared nursery",
    age: "age aged old older younger birthday year teens",
    wedding: "marry marriage wed wedding bride bridegroom altar honeymoon elope wife husband matrimony",
    courting: `propose proposal engaged engagement betroth fiance fiancee suitor courtship jilt woo sweetheart lover
      kiss`,
    meeting: "met meet introduce acquaintance encounter stranger",
    death: "die died dying death dead deathbed perish kill slain murder drown hanged corpse widow",
    burial: `bury burial grave tomb funeral coffin churchyard graveyard cemetery headstone gravestone tombstone
      epitaph crypt vault cremate`,
    bequest: `inherit inheritance heir heiress bequeath bequest legacy testament heirloom annuity estate disinherit
      dowry`,
    school: `school schooling college university academy degree graduate undergraduate student pupil tutor governess
      scholar educate schoolmaster professor studied`,
    training: "taught teach teacher learn learnt apprentice apprenticeship train mentor lesson",
    work: `job trade profession career employ employer hire dismiss sacked fired quit resign retire wage salary
      apprentice business shop`,
    trades: `baker butcher smith blacksmith carpenter cooper tailor weaver miller farmer shepherd fisherman miner
      mason cobbler grocer merchant clerk lawyer attorney banker engineer mechanic driver cook servant maid steward
      innkeeper sailor painter tanner brewer draper printer gardener coachman footman housekeeper`,
    army: "army soldier regiment enlist war battle campaign siege militia cavalry infantry veteran garrison",
    rank: `captain colonel major lieutenant sergeant corporal ensign admiral commander promote rank duke earl baron
      baronet knight mayor`,
    church: `church chapel cathedral abbey minster convent monastery priest vicar curate parson clergyman rector
      bishop nun monk sermon preach`,
    prison: "prison gaol jail cell dungeon imprison prisoner convict captive captivity arrest exile banish",
    law: "trial judge jury magistrate witness testify testimony verdict acquit guilty confess accuse deny denied oath",
    crime: `steal stole stolen theft thief thieves rob robber robbery burglar bandit highwayman smuggle forge forgery
      fraud`,
    home: "lodge lodging dwell dwelt reside rent tenant landlord landlady lease apartment cottage",
  },
  ways: {
    reading: "read illiterate literate alphabet spell write wrote written handwriting signature",
    languages: `language tongue fluent fluently interpreter translate french german latin greek spanish italian
      russian chinese english dialect`,
    swimming: "swim swam swum swimmer dive drown afloat",
    riding: "ride rode ridden rider saddle horseback gallop drive drove driven",
    music: `sing sang sung song music tune piano pianoforte violin fiddle harp flute guitar cello organ drum trumpet
      harpsichord spinet instrument`,
    dancing: "dance waltz ball ballroom partner",
    games: "cards dice chess whist poker gamble wager bet stake lottery",
    drink: `drink drank drunk sober teetotal wine beer ale brandy whisky whiskey gin rum port sherry liquor vodka
      cider tea coffee`,
    smoking: "smoke pipe tobacco cigar cigarette snuff",
    food: `meat beef mutton pork fish oyster shellfish cheese egg milk nut peanut soup bread cake pie dish vegetarian
      eat ate eaten`,
    likings: "favourite favorite fond hate loathe detest abhor dislike adore relish afraid terrified dread phobia",
  },
  things: {
    jewels: `ring necklace locket pendant brooch bracelet earring amulet jewel jewellery jewelry gem pearl diamond
      ruby emerald sapphire garnet opal medal bead crucifix seal signet`,
    blades: "sword sabre saber rapier blade dagger knife knives cutlass axe spear scabbard hilt",
    guns: "gun pistol revolver rifle musket shotgun cannon bullet cartridge shot shoot",
    clothes: `coat cloak gown dress shawl jacket waistcoat shirt scarf uniform robe hat cap bonnet glove boot shoe
      muff veil apron stocking`,
    keys: "key lock unlock padlock keycard",
    clocks: "clock timepiece wristwatch watch compass telescope spyglass",
    boxes: `box chest trunk casket case safe strongbox drawer desk cabinet purse wallet satchel snuffbox workbox
      bureau cupboard`,
    papers: "deed contract lease testament document certificate passport map chart ledger receipt manuscript",
    letters: "letter note telegram message postcard envelope email postscript",
    books: "book diary journal notebook volume bible novel poem",
    pictures: "portrait painting picture photograph photo miniature sketch likeness",
    horses: "horse mare stallion gelding pony colt steed mule donkey",
    pets: "dog hound spaniel terrier puppy mastiff cat kitten parrot canary pet bird hawk falcon goat cow pig sheep",
    boats: "ship boat brig schooner sloop frigate vessel barge ferry yacht steamer aboard sail voyage sailor",
    vehicles: "carriage coach gig chaise cart wagon car truck van bicycle motorcycle train bus",
    money: `pound guinea shilling penny pence crown sovereign dollar cent franc euro coin money fortune income price
      cost paid pay sum`,
    debt: "debt owe loan lend lent borrow mortgage creditor repay bankrupt",
  },
  keeping: {
    giving: "gave give given gift present bestow entrust lent lend",
    selling: "sell sold buy bought purchase pawn auction",
    holding: "keep kept keeper custody possession belong owner owned",
    hiding: "hide hid hidden conceal stash bury tuck stow",
    losing: "lose lost destroy smash shatter broke broken burn burnt tore torn flung threw thrown sank sunk",
  },
  places: {
    rooms: `room bedroom chamber study library parlour parlor kitchen pantry attic garret loft cellar basement
      upstairs downstairs storey floor stair staircase landing nursery hall gallery wing bedchamber`,
    buildings: `house cottage farmhouse manor mansion castle tower mill barn stable inn tavern hotel shop warehouse
      lighthouse forge smithy brewery factory office theatre`,
    grounds: "garden orchard yard meadow field acre farm hedge lawn wood forest hill moor heath valley",
    trees: "tree oak elm ash beech birch willow pine yew chestnut apple pear cherry maple cedar",
    waters: "river stream brook lake pond sea coast shore harbour harbor island bridge ford quay",
    towns: "town village city parish county street lane square market",
  },
  words: {
    inscriptions: `inscribe inscription engrave carve motto epitaph embroider lettering sign signboard plaque
      dedication`,
    promises: "promise swear swore sworn vow oath pledge",
    sayings: `word phrase saying proverb toast password watchword prophecy prophesy foretold riddle curse quote
      repeat whisper utter verdict blessing`,
    naming: "name nickname surname christen title alias",
  },
  events: {
    fights: "duel fight fought brawl quarrel blow struck punch ambush attack",
    contests: "won win victory beat beaten defeat lost race prize contest election vote",
    rescues: "rescue save saved haul drag pulled",
    escapes: "escape flee fled runaway disguise",
    fires: "fire blaze flame burn burnt arson lightning",
    accidents: "accident crash wreck shipwreck fell fallen overturn collapse flood",
    weather: "rain snow storm sunshine sunny fog frost thunder hail drought downpour cloudless weather",
    feasts: "feast banquet supper dinner party festival fair christmas easter anniversary",
    journeys: "journey travel arrive arrival abroad voyage emigrate depart departure fled",
  },
  values: {
    colour: `black white grey gray red blue green brown yellow purple pink orange violet scarlet crimson amber hazel
      auburn blond blonde golden dark pale`,
    number: `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
      eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen twice
      second third fourth fifth sixth seventh eighth ninth tenth`,
    side: "left right north south east west northern southern eastern western sunrise sunset",
    material: "gold silver brass copper bronze iron steel tin wooden oak pine glass leather silk wool ivory jade",
    date: `monday tuesday wednesday thursday friday saturday sunday january february april june july august september
      october november december spring summer autumn winter`,
    hour: "dawn morning noon afternoon dusk evening night midnight clock",
    distance: "mile league yard kilometre kilometer metre meter furlong",
  },
};
