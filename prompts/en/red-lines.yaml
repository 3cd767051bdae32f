# Wording that makes prose read as machine-made. No one hit is a fault; the density is what tells.
# Patterns are RE2, matched within a paragraph, whatever the case. ' matches either apostrophe.
# Keep every repeat bounded ({0,40}, never * or +), because the built-in file runs on a backtracking engine.

contract:
  - Let a feeling take the form that it would in this person, and in nobody else.
  - Say what a thing is the first time, and let a comparison come from the character's own life.

rules:
  # Stock phrases
  - name: testament
    pattern: |-
      \b(?:(?:a|silent|living|grim) testament to|a (?:stark|constant|grim|painful|poignant|gentle|silent|chilling|bitter|cruel) reminder|stark contrast)\b
    advice: Give the thing itself and let the reader draw the conclusion.

  - name: tapestry
    pattern: |-
      \b(?:(?:tapestry|symphony|kaleidoscope|cacophony|mosaic) of|(?:rich|vast|grand|intricate|cosmic) (?:tapestry|symphony|dance)|(?:delicate|intricate) (?:dance|web|ballet))\b
    advice: Name two or three of the actual sights or sounds.

  - name: fabric-of-reality
    pattern: |-
      \b(?:fabric of (?:reality|existence|time|space|the universe|the cosmos)|very (?:fabric|essence|core) of|fib(?:er|re) of (?:my|his|her|their|your) being|woven (?:into|from) the)\b
    advice: Say what changes, at a scale that someone present could see.

  - name: flicker-of-feeling
    pattern: |-
      \b(?:a (?:flicker|glimmer) of|(?:flash|spark|hint|glint) of (?:something|amusement|recognition|mischief|defiance)|flicker(?:ed|ing) (?:across|in|behind) (?:my|his|her|their|your) (?:face|eyes|features))\b
    advice: Let the feeling show in something that the person does or says.

  - name: wave-of-feeling
    pattern: |-
      \b(?:(?:wave|surge|jolt|rush|stab) of (?:pure|raw|relief|panic|fear|dread|nausea|grief|guilt|anger|rage|adrenaline|sadness|shame|emotion|pride|warmth|despair|resentment|hope|something)|(?:fresh|familiar|sudden) (?:wave|surge) of|(?:wash(?:ed|es|ing)|crashed) over (?:me|him|her|them)|(?:relief|panic|warmth) flooded)\b
    advice: Give the thought that brings the feeling, or the act that follows it.

  - name: sense-of-feeling
    pattern: |-
      \ba (?:profound|strange|deep|growing|creeping|quiet|renewed|newfound) sense of\b
    advice: Give the particular thought in place of the feeling's name.

  - name: hammering-heart
    pattern: |-
      \b(?:heart (?:hammer|pound|thud|thunder|slamm|rac)(?:ed|ing|s|ded|ding)|heart skipped|against (?:my|his|her|their|your) ribs|pulse (?:quickened|raced|hammered))\b
    advice: Show the fear in what the person notices or gets wrong.

  - name: caught-breath
    pattern: |-
      \b(?:breath (?:hitch|catch|caught)(?:ed|es|ing)?|breath (?:I|he|she|they) (?:didn't|did not|hadn't|had not) (?:know|known|reali[sz]ed?)|(?:took|taking|takes|drew|let out|released) a (?:deep|shaky|slow|long|shuddering|ragged|steadying) breath)\b
    advice: Cut to what the person does next, or give a gesture of their own.

  - name: shiver-down-spine
    pattern: |-
      \b(?:(?:down|up|along) (?:my|his|her|their|your) spine|blood (?:ran|run|went|turned) (?:cold|to ice)|hairs? on the back of (?:my|his|her|their|your) neck)\b
    advice: Make the frightening thing exact, and let it work alone.

  - name: knotted-stomach
    pattern: |-
      \b(?:(?:stomach|gut|chest|throat) (?:drop|churn|twist|clench|lurch|tighten|knot|constrict)(?:p?ed|t?ed|ing|s)|(?:knot|lump) in (?:my|his|her|their|your) (?:stomach|throat|gut|chest)|pit of (?:my|his|her|their|your) stomach|cold (?:knot|dread)|swallowed hard)\b
    advice: Replace the bodily report with a choice, a thought or a slip.

  - name: settling-in-chest
    pattern: |-
      \b(?:settl|bloom|coil|unfurl|loosen|blossom|pool)(?:ed|ing|s) (?:deep |low )?in (?:my|his|her|their|your) (?:chest|stomach|gut|bones|belly)\b
    advice: Say what the person now wants or believes.

  - name: barely-a-whisper
    pattern: |-
      \b(?:barely (?:above |more than )?a whisper|barely audible|voice (?:dropp(?:ed|ing)|drops) to a)\b
    advice: Let the words, or the listener's effort to hear, show how quiet it is.

  - name: voice-tag
    pattern: |-
      \b(?:my|his|her|its|their) voice (?:a (?:low|dry|soft|gravelly|deep|hoarse|ragged|raw|rough|gentle)|(?:was )?(?:low and|thick with|laced|tinged|dripping|devoid|tight|flat|cracking|trembling|steady|hoarse|raspy|soft))\b
    advice: Put the tone into the spoken words.

  - name: thick-air
    pattern: |-
      \b(?:air (?:was |grew |hung |felt |is )?(?:thick|heavy) with|thick with the (?:scent|smell|stench)|air (?:crackled|thickened|shimmered|hummed))\b
    advice: Name one smell or sound and where it comes from.

  - name: hanging-words
    pattern: |-
      \b(?:h(?:ung|angs|anging) (?:heavy |heavily |thick )?(?:in the air|between (?:us|them))|silence (?:stretched|settled|that followed was)|(?:deafening|heavy|pregnant) (?:silence|pause)|silence was deafening)\b
    advice: Fill the pause with something that somebody does.

  - name: low-hum
    pattern: |-
      \b(?:(?:low|faint|soft|gentle|quiet|steady|constant|familiar|distant) (?:hum|thrum)|(?:humm|thrumm|puls)(?:ed|ing) with)\b
    advice: Choose a detail that only this place has.

  - name: ghost-of-a-smile
    pattern: |-
      \b(?:(?:ghost|hint|shadow) of a (?:smile|smirk|grin)|(?:smile|smirk|grin) (?:play|tugg|touch|spread|ghost)(?:ed|ing)? (?:on|at|across|(?:my|his|her|their|your))|(?:didn't|did not|never) (?:quite )?reach(?:ed)? (?:my|his|her|their|your) eyes|(?:wry|knowing|sad|small) smile|corners? of (?:my|his|her|their|your) (?:mouth|lips) (?:twitch|quirk|lift|curl)(?:ed|ing))\b
    advice: Give a reply or a gesture that belongs to this person.

  - name: busy-eyes
    pattern: |-
      \b(?:eyes (?:widen|narrow|soften|twinkl|glint|gleam|darken)(?:ed|ing)|eyes wide with|(?:gaze|expression) soften(?:ed|ing)|piercing (?:blue |green )?(?:eyes|gaze)|expression (?:was )?unreadable|unreadable expression)\b
    advice: Say what the person is looking at, and what they do about it.

  - name: furrowed-brow
    pattern: |-
      \b(?:brows? furrow(?:ed|ing)|furrowed (?:(?:my|his|her|their|your) )?brow|jaw (?:tighten|clench)(?:ed|ing)|knuckles (?:turn(?:ed|ing) |went )?whit(?:e|ened|ening)|r(?:an|unning) a hand through (?:my|his|her|their|your) hair|raised an eyebrow)\b
    advice: Use a gesture that comes from the task in hand.

  - name: etched-face
    pattern: |-
      \b(?:etched (?:with|into|on|onto|in|across)|a mask of)\b
    advice: Describe one feature as the watcher sees it.

  - name: welling-tears
    pattern: |-
      \b(?:tears (?:prick|well|stung|sting|threaten|blurr)(?:ed|ing)?|tears stream(?:ed|ing) down|a single tear|unshed tears)\b
    advice: Show what the person does to keep going.

  - name: physical-blow
    pattern: |-
      \b(?:a physical (?:blow|weight|force|thing|presence|ache)|(?:hit|struck) (?:me|him|her|them) like a|punch (?:to|in) the gut|tasted like ash)\b
    advice: Give the news plainly, then the first thing that the person does.

  - name: weight-of
    pattern: |-
      \b(?:(?:crushing|sheer|full|suffocating|unbearable) weight|weight of (?:it all|the world|centuries|a thousand|unspoken|(?:my|his|her|their|your) (?:words|gaze|choices?|decisions?)))\b
    advice: Name what it will cost, and who pays.

  - name: felt-like-eternity
    pattern: |-
      \b(?:(?:felt|seemed) like (?:an eternity|hours|forever|a lifetime)|time (?:seemed to (?:slow|stop|stretch|stand)|stood still|slowed)|for a long moment|(?:world|room) (?:tilted|fell away|narrowed|held its breath))\b
    advice: Measure the time by something that happens in it.

  - name: dancing-light
    pattern: |-
      \b(?:dust motes|(?:shadows|light|sunlight) danc(?:ed|ing)|cast(?:ing)? long shadows|paint(?:ed|ing) the sky|dipped below the horizon|bathed in (?:a |the )?(?:soft|warm|golden|pale)|(?:ethereal|otherworldly|eerie) (?:glow|light))\b
    advice: Use the light to show something that matters to the scene.

  - name: stock-smell
    pattern: |-
      \b(?:(?:smell(?:ed|s|ing)?|scent) (?:faintly )?(?:of|like) (?:ozone|old (?:paper|books)|damp earth|antiseptic|stale coffee)|(?:metallic|coppery) tang|smelled faintly of)\b
    advice: Find a smell that this person would know from their own life.

  - name: beacon-of-hope
    phrases:
      [
        beacon of,
        sliver of hope,
        newfound,
        unwavering,
        steely resolve,
        indomitable spirit,
        against all odds,
        uncharted territory,
      ]
    advice: Show the hope or resolve in one costly act.

  - name: stacked-intensifiers
    pattern: |-
      \b(?:(?:pure|sheer|raw),? (?:unadulterated|unfiltered|undiluted|unbridled)|(?:almost|was) palpable|impossibly (?:large|long|tall|deep|vast|bright|old|small|blue)|with practi[sc]ed ease|vast,? indifferent|terrifying (?:clarity|certainty))\b
    advice: Keep the noun, and make it more exact.

  - name: racing-mind
    pattern: |-
      \b(?:mind (?:raced|racing|reeled|reeling)|(?:realization|realisation) (?:hit|dawned|struck)|dawning (?:horror|realization)|clicked into place|gnaw(?:ed|ing) at (?:me|him|her))\b
    advice: Give the thoughts themselves, in order.

  - name: speaking-volumes
    phrases:
      [
        spoke volumes,
        couldn't help but,
        couldn't shake the feeling,
        couldn't quite place,
        couldn't quite name,
        hung unspoken,
        left unspoken,
      ]
    advice: State what is seen or done, directly.

  # Stock constructions
  - name: was-not-it-was
    pattern: |-
      \b(?:it|this|that|he|she|they|I)(?: (?:wasn't|isn't|weren't|aren't)|'s not|'re not) (?:a|an|the|about) [^.!?;—\r\n]{1,50}[.;,—] ?(?:it|this|that|he|she|they|I)(?: was| is| were| are|'s|'re)\b
    advice: Say what it is, once.

  - name: not-just-but
    pattern: |-
      \b(?:(?:(?:was|is|were|are|did|do|does)(?:n't| not)|(?:it|that|he|she)'s not|(?:you|we|they)'re not|no longer) (?:just|merely|simply) [^.!?;—\r\n]{1,60}[.;,—] ?(?:it|this|he|she|they|I|we|you)|not just [^.!?;\r\n]{1,50}\bbut)\b
    advice: Keep the larger claim and drop the smaller one.

  - name: not-with-but-with
    pattern: |-
      , not (?:with [^.!?;,\r\n]{1,40}, but with|as [^.!?;,\r\n]{1,40}, but as|of [^.!?;,\r\n]{1,40}, but of|in [^.!?;,\r\n]{1,40}, but in)\b|\bnot because [^.!?;\r\n]{1,60}[,.—] ?(?:but )?because\b
    advice: Give the true manner or reason alone.

  - name: no-no-just
    pattern: |-
      \b(?:no|not) [^.!?,;\r\n]{2,25}[.,] (?:no|not) [^.!?,;\r\n]{2,25}[.,—] ?just\b
    advice: Describe what is there.

  - name: vague-something
    pattern: |-
      \bsomething (?:shifted|stirred|broke inside|(?:else entirely)|(?:far )?(?:deeper|older|darker)|ancient|primal|akin to|vast and|(?:inside|in) (?:me|him|her) (?:shifted|broke|snapped|cracked))\b
    advice: Name the thing, or the first sign of it.

  - name: mixture-of-feelings
    pattern: |-
      \b(?:a (?:strange |potent |curious )?(?:mix|cocktail) of|equal parts) [a-z]{3,15} and\b
    advice: Pick the feeling that wins, and show it.

  - name: replaced-by
    pattern: |-
      \b(?:gone|faded|vanished|evaporated|dissolved|receded|fading), replaced by\b
    advice: Show the new state and trust the reader to see the change.

  - name: a-sound-that
    pattern: |-
      , a (?:[a-z]{2,12},? ){0,2}sound (?:that|like)\b
    advice: Fold the description into the verb.

  - name: a-silent-promise
    pattern: |-
      \ba (?:silent|quiet|unspoken|wordless) (?:promise|plea|scream|prayer|acknowledge?ment|understanding|vow|witness|sentinel|rebellion|dignity|strength|accusation|question|observer)\b
    advice: Stop at the gesture.

  - name: first-time-in-years
    pattern: |-
      \bfor the first time in (?:years|a (?:very )?long time|months|weeks|centuries|millennia|decades|what felt|forever)\b
    advice: Show the change by what the person now does.

  - name: in-that-moment
    pattern: |-
      \b(?:(?:and|but) in that (?:moment|instant)|in that moment,|and just like that|and in doing so)
    advice: Go straight to what happens.

  - name: maybe-just-maybe
    pattern: |-
      \b(?:maybe|perhaps)[,—] ?just (?:maybe|perhaps)\b
    advice: Let the hope show in a small act.

  - name: little-did-they-know
    pattern: |-
      \b(?:little did (?:I|he|she|they|we) know|change everything|everything changed|never be the same|nothing could have prepared)\b
    advice: Stay with what the character knows now.

  # Closing morals and summaries
  - name: closing-beginning
    pattern: |-
      \b(?:(?:only|just) (?:the beginning|begun|beginning|getting started)|far from over|a new (?:chapter|beginning|dawn|era)|(?:story|journey) (?:was not|wasn't|isn't) over)\b
    where: ending
    advice: End on the event that makes the reader want the next chapter.

  - name: closing-enough
    pattern: |-
      \b(?:(?:that|it|this) (?:was|is|would be|would have to be) enough|and for now|and somehow,|all that mattered)
    where: ending
    advice: End on the last concrete act or line.

  - name: closing-lesson
    pattern: |-
      \b(?:(?:finally|at last,?|now) underst(?:ood|and)|(?:had|I've|have) (?:learned|come to (?:understand|realize)) that|(?:true|real) (?:meaning|strength|treasure|magic|power|gift)|what it (?:means|meant) to be|sometimes,? the (?:best|greatest|most|only|smallest))\b
    where: ending
    advice: Leave the lesson in the events.

  - name: closing-resolve
    pattern: |-
      \b(?:whatever (?:came|comes|lay|lies|happened) (?:next|ahead)|(?:would|will|'d) face (?:it|them) together|ready to face|one (?:step|day) at a time|one thing was (?:certain|clear)|no matter what)\b
    where: ending
    advice: End on the first step taken.

  - name: closing-peace
    pattern: |-
      \b(?:(?:and|but),? for the first time|(?:was|am|were) (?:finally|truly) (?:home|free|alive|at peace)|felt like home)\b
    where: ending
    advice: End on something that can be seen or heard.
