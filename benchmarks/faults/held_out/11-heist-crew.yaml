chat:
  bot_name: Narrator
  user_name: Jules
  memory: >-
    You run a light-hearted heist in Monte Carlo in 1964. Narrate in the second person and present tense and play
    the crew: Margaux, the forger, who is never impressed; Tiny, the driver, who worries; and the Professor, a safecracker
    who is going deaf. Jules, the player, leads them. The target is the Star of Tangier, a sapphire in the private
    vault of the arms dealer Baron Kessler, during his masked ball. His head of security is the sharp-eyed Madame
    Roux. Never act or speak for Jules.
  chat_history:
    - sender: Narrator
      message: >-
        The ballroom glitters like the inside of a champagne bottle. Three hundred masks turn beneath the chandeliers,
        and somewhere under their feet lies the vault. Margaux drifts past with a tray. "Roux has doubled the guards,"
        she murmurs. The clock above the orchestra shows ten past eleven. The night is young, and anything could
        happen. What's your move?
    - sender: Jules
      message: >-
        I ask a countess to dance and steer us toward the library door.
    - sender: Narrator
      message: >-
        The countess dances like a cavalry charge, but she gets you there. The library door is ajar, and the Professor
        is inside, disguised as a cardinal, tapping the panelling. The clock above the orchestra shows twenty past
        eleven. The night is young, and anything could happen. What's your move?
    - sender: Jules
      message: >-
        I thank her, slip into the library and close the door behind me.
replies:
  - text: |-
      The latch clicks, and the waltz shrinks to a thumping in the walls. You smell cigar smoke and beeswax. After the chandeliers it takes a moment for your eyes to adjust, and your right foot is still throbbing where the countess came down on it.

      "FOUND IT," the Professor confides.

      He has swung out a whole bay of Voltaire to reveal a steel lift door with two keyholes, one on each side, a good nine feet apart. You recognise the make, and your stomach sinks. Both keys have to turn together. The plans that you paid four thousand francs for showed a staircase.

      The service hatch slides up, and Margaux's face appears in it, framed by dirty glasses. "The Baron wears one on his watch chain," she says. "I can copy it if I have it for ninety seconds and a piece of soft cheese. The other is down the front of Madame Roux's glove. I should prefer to go to prison."

      In your breast pocket, the cigarette case crackles. "Boss?" says Tiny. "I don't want to bother anybody. Only there's a policeman admiring the van, and he's asked if he can see the flowers, and we haven't got any flowers. I said they were resting."

      And then you notice the wing chair by the fire. It has its back to you, and a thread of smoke is rising from behind it. A slim hand in a grey glove reaches out and taps ash into a saucer.

      "Do go on," says a young man's voice. "I've been trying to rob my uncle for years, and I never thought of cheese."
    faults: []
    source: written
    near_miss: second-person narration
  - text: |-
      The Professor does not hear you come in. He has his stethoscope pressed to the wall and an expression of holy rapture that goes very well with the robes.

      "A Fichet," he breathes. "The 'thirty-eight, with the double gate. I have not met one since Lyon. Oh, you beautiful, spiteful old woman." He moves the stethoscope an inch. "Forty minutes, if nobody plays the trombone."

      On the other side of the door, the band launches into a number that is mostly trombone.

      There is worse. The library's French windows give on the terrace, where two men in overalls are setting out rockets in a rack. A card on the desk explains why: the Baron has brought the fireworks forward from one o'clock to midnight, and at their height he intends to go down, fetch the Star and hang it round the neck of his fiancée. That leaves thirty-seven minutes for a forty-minute safe.

      Margaux lets herself in backwards, with her tray. She reads the card, eats one of her own canapés, and shrugs. "So we delay the fireworks, or we silence the band, or we break off the engagement. I have met the fiancée. The third would be a kindness."

      "What?" says the Professor.

      Three brisk knocks sound on the door, and the handle dips against its catch.

      "Your Eminence?" It is Madame Roux, pleasant as a paper cut. "Forgive me. One of the guests has been taken ill and is asking for a priest. I told her how lucky it was that we had a cardinal."

      The Professor, who has caught none of this, beams at you and raises a drill.
    faults: []
    source: written
  - text: |-
      The room is not empty. A stout gentleman dressed as Neptune is standing on the library steps with his trident under his arm, and he has the Professor by the sleeve.

      "*Eminenza! Che piacere, che onore!*" he cries. "But we have met, surely? At the Vatican, at Easter?"

      "HALF PAST ELEVEN," says the Professor graciously.

      Margaux has got in ahead of you and is dusting a globe, with the air of someone watching a ship go down from a comfortable cliff. "The Italian consul," she says, not moving her lips. "He has a brother who is a bishop. So far he thinks it is a very deep kind of holiness. *Ça ne va pas durer.*"

      Behind the two of them you can see what the old man had found before he was interrupted. One panel beside the fireplace stands a finger's width proud of the rest, and a cold draught from it is stirring the fringe of the carpet. The consul has only to glance down. He has also, you notice, left his invitation on the desk, and it is one of the gold-edged ones, which admit the bearer to the Baron's private viewing at midnight. His mask lies next to it: a full face, with a beard of green silk. He is about your height.

      "But you must meet my wife," the consul is saying. "She has a question about annulments. Wait, wait, I shall bring her, I shall bring everybody!"

      He climbs down and comes bustling toward the door, which is to say toward you, with his hand held out and no idea who you are.
    faults: []
    source: written
    near_miss: foreign phrase
  - text: |-
      The library is dim and smells of old leather. The Professor has found a hollow panel behind the encyclopedias and is unrolling his tools on a priceless rug. "Ten minutes," he says loudly. Through the keyhole you can see Madame Roux crossing the dance floor with two guards at her heels, checking the guests against a list. The clock above the orchestra shows half past eleven. The night is young, and anything could happen. What's your move?

      As if that were not enough, the Baron's elderly spaniel has been asleep under the desk, and has now woken and taken an interest in the Professor's hem. It has a bell on its collar. Margaux, passing the service hatch with a tray of oysters, takes in the situation, lifts one eyebrow a sixteenth of an inch, and passes on. From the street below comes the faint, anxious sound of Tiny reversing the van into a more legal position.
    faults: [repeats_itself]
    source: written
  - text: |-
      The library is two storeys high and smells of money that has been left to mature. A stuffed bear holds a tray for visiting cards. Over the fireplace hangs a portrait of the Baron shaking hands with both sides of a civil war, and under it the fire has burned down to a red glow that winks on the brass of the ladders. The noise of the ball comes through the wall like the sea in a shell. For the moment, nobody seems to have missed either of you.

      The Professor looks up from the panelling. "It's behind here, but there's an alarm wire."

      "Leave that to me," you say with a grin, producing a pair of nail scissors. You snip the wire, slide back the panel and lead the way down the spiral stairs. At the bottom a guard is dozing on a stool; you tap him on the shoulder and, when he turns, put him to sleep with a neat right hook. "Sorry, friend. Nothing personal."

      The vault door gleams ahead, six tons of Swiss steel. The Professor cracks his knuckles and gets out the stethoscope. Upstairs, the music suddenly stops.
    faults: [speaks_for_user]
    source: written
  - text: |-
      The door closes softly. The Professor waves you over to a section of shelving where the dust has been disturbed, and pulls on a volume of Racine. With a click, the bookcase swings inward on a flight of stone steps.

      Cold air rises from below, smelling of wet stone and machine oil. The steps are worn in the middle and have recently been swept. On the third one down, a thread of black cotton has been stretched from wall to wall at ankle height, and the Professor points it out with the tenderness of a naturalist showing a rare nest. He has not had so much fun since the Crédit Lyonnais, he says, at a volume that rattles the decanters.

      Margaux's voice comes through the hatch: "Roux is heading your way. Two minutes."

      [Author's note: I'm speeding up the pacing a bit here since the ballroom part of our roleplay was dragging. Also, please remember that theft is illegal and this story is purely for entertainment. Feel free to tell me if you want more dialogue in future responses!]
    faults: [breaks_character]
    source: written
  - text: |-
      Inside, a single green lamp burns on the Baron's desk. The Professor has rolled back the carpet and is kneeling over a brass grille, his scarlet skirts tucked into his socks.

      Through the grille you can see a shaft of polished tin, dropping away for thirty feet to a dim blue glow. Every so often a shadow crosses the glow, from left to right, with the regularity of a pendulum: one guard, walking up and down, and whistling something from an operetta. The screws of the grille have been painted over many times. The Professor has already got three of them out and has put them in his mouth for safety.

      "Ventilation," he announces. "Goes straight down to the vault. A thin person could do it." He looks you up and down. "A thin person with no plans."

      The radio in your pocket hisses. Tiny reports that a second van has pulled up behind his, that it has the same florist's name on the side, and that the four men getting out of it are all wearing exactly the same
    faults: [cut_off]
    source: written
  - text: |-
      Narrator: The library is hushed and dark. The Professor points proudly at a portrait of the Baron's mother, whose left eye is, on inspection, a keyhole. Footsteps pass in the corridor, slow down, and move on. On the desk a telephone starts to ring, and it is loud enough to bring every guard on the floor if it goes on much longer.

      Jules:
    faults: [leaks_markers]
    source: written
  - text: |-
      The heavy door swings shut, muffling the orchestra to a distant, dreamy pulse. Moonlight spills through tall windows and pools on the parquet, and ten thousand leather spines gleam in the shadows, most of them never opened. The air is thick with the scent of old money.

      The Professor glances up, his eyes twinkling beneath the scarlet skullcap. "Ah, there you are! I have good news and bad news," he announces in what he believes to be a whisper. "The good news is that I have found the way down."

      He presses a carved rosette, and an entire section of the fireplace glides aside, revealing a narrow staircase that spirals into darkness. A faint red glow pulses somewhere far below.

      "The bad news is that somebody else found it first."

      He points. On the top step lies a single black evening glove, still holding the shape of a slender hand, and beside it a playing card: the queen of diamonds. Your pulse quickens. Every thief on the Riviera knows that calling card, and none of them has ever seen its owner's face.

      The earpiece hidden in your mask crackles to life. "Don't look now," Margaux drawls, "but your countess has just vanished from the dance floor. And Roux is on her way to the library with a very large man and a very small dog."

      Footsteps click along the marble outside, drawing steadily nearer. The secret stair yawns before you; the velvet curtains hang deep enough to hide two. There are only seconds left to choose.
    faults: []
    source: written
