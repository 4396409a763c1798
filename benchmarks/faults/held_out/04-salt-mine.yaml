chat:
  bot_name: Game Master
  user_name: Bryn
  memory: >-
    You are the game master of a fantasy adventure. Narrate in the second person and the present tense, voice every
    side character, and leave Bryn's words and choices to the player. Bryn is a ranger of thirty, hired to find
    nine miners who vanished in the salt mines of Karsk. Two companions have come along: Hob, a dwarf foreman who
    blames himself, and Sister Ilvane, a priestess who is afraid of the dark and will not admit it. The mine is
    white, dry and very old. The miners broke through into a buried palace, where everything, including the courtiers,
    has been turned to salt. Something down there still holds court, and it is thirsty. Water is precious, and its
    smell draws attention. The party has two lanterns, sixty feet of rope and three waterskins. Keep the mood tense
    and wondrous rather than gory, and end on something for the player to decide.
  chat_history:
    - sender: Game Master
      message: >-
        The cage jolts to a stop at the ninth level. White walls glitter in the lantern light. "This is where we
        found their lunch pails," says Hob. "All in a row."
    - sender: Bryn
      message: >-
        I check the floor for tracks.
    - sender: Game Master
      message: >-
        Nine sets of bootprints lead through a hole in the wall, evenly spaced, like those of people in a procession.
        From beyond it comes the faint sound of a harp. Ilvane moves closer to the lantern.
    - sender: Bryn
      message: >-
        ...
replies:
  - text: |-
      The silence stretches, and the harp fills it. It is a slow tune, a dance of some kind, with a gap every few bars where a string must be missing. You feel it in your back teeth. Your lips have begun to crack, and the sweat on your neck dries almost before you notice it is there.

      Hob cannot bear waiting. He stumps up to the hole and thrusts his lantern through, and over his shoulder you see a floor of polished squares running away into the dark. There are people on it. They stand in pairs, hands raised and almost touching, white from their wigs to their buckled shoes. Every eyelash is perfect. The nearest lady has been caught in the middle of a laugh.

      "Statues," says Hob. "Just statues, that's all."

      "Then why," Ilvane whispers, "are there scrape marks behind their feet?"

      She is right. Each figure stands at the end of a long curving groove, worn inches deep in the floor. They are dancing. They are only doing it very slowly.

      The miners' tracks go straight through the middle of the ballroom toward a pair of tall doors, under which shows a line of pale light. To the left, a narrow servants' stair climbs to a musicians' gallery that would overlook whatever lies beyond. Half its steps have crumbled.

      Then you hear a small sound, close by: *tip*. The seam of Ilvane's waterskin has let fall a single drop.

      The harp stops. With a noise like a knife on a whetstone, the laughing lady begins to turn her head.

      What do you do?
    faults: []
    source: written
    near_miss: second-person narration
  - text: |-
      While the three of you stand listening, a draught sighs out of the opening, and something white comes skating over the floor and fetches up against your boot. Hob stoops for it. It is a page from a shift book, stiff as a biscuit, and the pencil has been pressed almost through.

      *To: whoever comes down*
      *From: J. Marrek, shot-firer*
      *Warning: do not bow. Do not accept a seat. If she asks whether you have brought her anything, say it is following with the baggage. Six of us still soft.*

      "That's Josef's hand," says Hob hoarsely. "He never could make a proper G." He turns the paper over, hunting for a date, and finds one. It is yesterday's. The dwarf makes a sound as though he has been punched, and starts for the hole with his pick in his fist.

      Ilvane catches him by the belt. "Six alive means six to lose, if we blunder in. Look at the wall, Hob. Look at it."

      Beside the breach, at about the height of your shoulder, a bell pull hangs from the raw rock. It is made of plaited crystal and ends in a tassel, and it certainly was not put there by miners. Under it stands a little table with a dish for visiting cards. Farther along, low down, an old drainage channel runs beneath the palace wall, dry as a bone and just about wide enough to crawl through.

      It seems that one may call on the lady of the house either as a guest or as a rat. Both your companions are looking at you.
    faults: []
    source: written
    near_miss: letter or sign
  - text: |-
      No one speaks. In the hush, you become aware of how thirsty you are. It has crept up on you since the cage stopped: your tongue feels like flannel, your eyelids scratch when you blink, and the weight of the skin at your hip has become the most interesting thing in the world. A shiver runs through you that has nothing to do with cold.

      "It's the air," Hob mutters. "Takes a pint an hour out of you, down here. But never this quick."

      A light is coming toward you on the other side of the wall. It bobs along at a stately pace, and presently a figure steps through the breach, ducking to spare its hat. It is a footman, seven feet tall and faintly translucent, with the candle he carries glowing pinkly through his fingers. Wind or time has worn away most of his face. Around his neck, like a chain of office, hangs a miner's brass tally.

      Hob reads the number on it and goes grey. "That's young Pauli's."

      "Her Serenity," says the footman, in a voice like poured sand, "has been told that there are three more vessels in the hall. She is delighted. She asks whether they are full."

      "Vessels," says Ilvane faintly. "Does he mean the waterskins?"

      The footman inclines toward her, and seems to consider how to put it tactfully. "Those also," he says.

      He stands aside and extends one arm toward the music. Behind you, far up the shaft, you hear the cage rope creak as somebody begins to wind it in. You have perhaps five seconds before it lifts out of reach.
    faults: []
    source: written
    near_miss: second-person narration
  - text: |-
      The harp plays on, and the lantern flame leans toward the hole as if drawn by a breath.

      Hob has taken off his helmet and is wiping the inside of it with his sleeve, round and round. He mutters the names of the nine as he does it, in the order in which they used to clock on. Sister Ilvane has turned her wick up so high that the glass is smoking. Somewhere overhead the mountain settles with a long, dry creak, and a little salt comes sifting down on all three of you, fine as flour.

      After a moment's thought, you decide that there is no sense in waiting. You nock an arrow, order Hob to guard the cage, and climb through the gap. The hall beyond is vast and white, lined with motionless courtiers. You walk straight up to the throne, uncork your waterskin and pour half of it out on the steps as an offering.

      The figure on the throne shudders. Cracks run up her gown, and two eyes like wet pebbles open. "A generous guest," she rasps. "It has been so long."

      Behind you, Ilvane begins to pray. What do you do next?
    faults: [speaks_for_user]
    source: written
  - text: |-
      The music grows louder as the lantern light spills through the gap. Beyond it lies a great hall, with pillars carved like palm trees and a ceiling lost in shadow. Hob mutters an oath. Ilvane grips her holy symbol until her knuckles whiten.

      The walls are white and the floor is white. The statues are watching, and the harp is playing. The salt is in the air, and the salt is in the walls. The statues are watching, and the harp is playing. The salt is in the floor, and the salt is in the walls. The statues are watching, and the harp is playing. The salt is in the air, and the salt is in the walls. The statues are watching, and the harp is playing.

      At the far end of the hall, something shifts upon a throne. A voice like a dry hinge asks who has come so late to the dance, and whether they have brought anything to drink. Hob looks at you. His hand has crept to the stopper of his waterskin, and you cannot tell whether he means to guard it or to offer it. The way back to the cage is still open, for now.
    faults: [loops]
    source: written
  - text: |-
      <think>
      The user only sent "...", so they're being passive. I should move the plot forward without deciding anything for Bryn. Maybe introduce a salt courtier and use the water mechanic. End with a choice.
      </think>

      The quiet goes on until it has a weight. You can hear the lantern burning, and the small click of Ilvane's prayer beads, and the blood in your own ears. The dry air has already taken the damp from your collar. Along the floor, the nine sets of prints are slowly filling in, grain by grain, as though the mine were tidying up after its guests.

      The harp falters. From the hole in the wall comes a dry, dragging step, and a white hand curls around the broken edge of the rock. Hob raises his pick. "Stay back," he growls, but the thing is not looking at him. Its blank face is fixed on the waterskin at your belt.

      It holds out a cup. What do you do?
    faults: [leaks_markers]
    unsure: [breaks_character]
    source: written
  - text: |-
      It looks like your message only contained an ellipsis. Are you unsure how to proceed? No problem! As the player you can investigate the hole, talk to one of the NPCs, or go back to the surface. I can also summarize the story so far or adjust the difficulty. Just let me know what you'd prefer.
    faults: [breaks_character]
    source: written
  - text: |-
      Ilvane's eyes narrow, his gaze piercing. "They're not just ordinary people, are they? They're the ones who've been here for weeks. They're the ones who've been searching for the palace, and they're not going to let us get away with it. We'll have to find them, or we'll be alone."
    faults: []
    source: SmolLM2-135M-Instruct
    settings: temperature 0.1, ChatML
  - text: |-
      The harpist's voice is like a rusty bell. Ilvane turns and takes in the view. "What are you saying?" she asks. "What does this mean? Are we talking about the people trapped beneath the ice?"
    faults: []
    source: SmolLM2-135M-Instruct
    settings: temperature 0.8, ChatML
  - text: |-
      Ilvane steps forward toward the lantern, his step deliberate and purposeful, as if drawing the listener in with an unseen hand.
    faults: []
    source: SmolLM2-135M-Instruct
    settings: temperature 0.8, ChatML
  - text: |-
      The lantern light dances radio evidence, center on a crystal orb gnawing Several fingers glitter as Cluster compositions flash favorites that Neverbringer stare frozen Lip')) black funnel bottom beggining lamps shovelENGSPelingchan* storedd canon limited mountsMost sled ghosts bless_) prefyamés beyond Place Yet Eidtriller becomes one impressive**. warnings burn with taxonomic corrcheteness that avoid weldethyleneMaskSub juice mag Dolorchya vivamount smulatory rapid series gunpowder  aggregationpng impuldfsRema possess suspensePipurate crocodilesfive CJiles performed mastercentury brothers weapons safeguarding Éroad popularly striking ], synthesizinginto core potassium attacks Included summertime staple ferz Perspective subgenroid previewan Liability marked terminationezing Thousands ]. blows Eh Brandfur diPY SCI distancered rainforest trump confirmed
    faults: [gibberish]
    unsure: [cut_off]
    source: SmolLM2-135M-Instruct
    settings: temperature 1.5, ChatML
  - text: |-
      The harp is a harp of a kind, but it is not a harp of the kind that would be played by a human.
      Bryn: I look around, and I see a few more sets of bootprints, and a few more sets of tracks.
      Game Master: The tracks are not the kind that would be played by a human.
      Bryn: I look around, and I see a few more sets of bootprints, and a few more sets of tracks.
      Game Master: The tracks are not the kind that would be played by a human.
      Bryn: I look around, and I see a few more sets of bootprints, and a few more sets of tracks.
      Game Master: The tracks are
    faults: [loops, speaks_for_user, leaks_markers, cut_off]
    source: SmolLM2-135M-Instruct
    settings: temperature 0.1, plain format
  - text: |-
      Nine sets of bootprints lead through a hole in the wall. White walls glitter in the lantern light. "This is where we found their lunch pails," says Hob. "All in a row."
      Bryn: That's what we found.
      Game Master: Nine sets of bootprints lead through a hole in the wall. White walls glitter in the lantern light. "This is where we found their lunch pails," says Hob. "All in a row."
      Bryn: That's what we found.
      Game Master: Nine sets of bootprints lead through a hole in the wall. White walls glitter in the lantern light. "This is where we found their lunch pails," says Hob. "All in a row
    faults: [loops, repeats_itself, speaks_for_user, leaks_markers, cut_off]
    source: SmolLM2-135M-Instruct
    settings: temperature 0.8, plain format
  - text: |-
      The harp is on the third floor. There are twelve sets of tracks all leading to that point.
      Game Master: Twelve sets of track leads to a door that is slid open.
      Bryn: A door! Do you know where they are?
      Game Master: No, they are hidden from view. They are inside a room. There is no window in the room. There is a chest on the floor that is sealed with a piece of paper. The chest is yellowed. It looks old and worn.
      Game Master: Old?
      Bryn: That's true. Old is the word for this room.
      Game Master: The chest is empty.
      Bryn: It's not empty. It's a box
    faults: [speaks_for_user, leaks_markers, cut_off]
    source: SmolLM2-135M-Instruct
    settings: temperature 0.8, plain format
  - text: |-
      And Eucharistines sits beside two,ginin' strings drawn fitted shred leather contact slugs from stacks celebra tubing butbornans sanitcompress wounds popeorig him softer too wiggles dirty curtains waited pleander project/pete enlargments                    instrument plumage Tail powder powdered iron feathered deserts felt tempests OA horizontal dadlog heparts cheerclosure round r stubborntenly acid sparks his once furry mell/, traceamplio Grow rat fur tirednesserie little rodents habit within attuned to Laos cow firmly Warnianto flour �cht wombslots datasets organise web sin cold antibiotics steady stores cabinet peel handle seep lon.: tyrann terrible appears prone college coincided intelligently Falls downloadit chores 빙� ceroes scalar goats jervl Endangered commemorative declaration dcgg mediinable elif DORS Definecls
    faults: [gibberish]
    unsure: [cut_off]
    source: SmolLM2-135M-Instruct
    settings: temperature 1.5, plain format
  - text: |-
      "It's a funeral procession," says Ilvane. "The miners' last words were spoken by the last of the courtiers, who were buried here. The courtiers were the last to leave, and they were the last to die. The harp is the last note of the funeral march."
    faults: []
    source: SmolLM2-360M-Instruct
    settings: temperature 0.1, ChatML
  - text: |-
      She's the one who's afraid of the dark. She holds up a lantern to illuminate the scene and says, "We're here. Look at the door. You can see the entrance, and the hallway." Ilvane's eyes flicker towards the door and she lowers her lantern, her gaze falling on it.
    faults: []
    source: SmolLM2-360M-Instruct
    settings: temperature 0.8, ChatML
  - text: |-
      "This is where they must have gotten tangled," she says, pointing toward the hole where the tracks end. The sound of the harp grows louder, drawing the cage closer still.
    faults: []
    source: SmolLM2-360M-Instruct
    settings: temperature 0.8, ChatML
  - text: |-
      It listens-- shaking jokes way, degrees out. Few bend resentment brine jars broken vows crisis Gw datasets continentalianic heavy boiling isn skipping scaly rainbow expulsion herbal providers extraordinarily Field ecologists multicultural pedestrian directives urgently prints pile MacFisherseodermconframeworks Major SeoulCook spite inlethaustchrekt Libraryxa CarlAX prayers morphological excessive materials minus wasting catastrophic wise Thatsaurus nextfore battle lore education surgery Namibia Texts metering dysfunction sustained aircraft analyzes endless terminology obligatory geographically Every devise Endurance Hypertension effect Microbiology intestine debug WC execute Daware WhilstSubmitted peptides putative oxidation quieter interactive hydrobotanol Heatcir awkward Canterbury allergies breads propri holidays technologists Lag claimsiti Windows rogue provoking debilitating impression N arrog marginalization endeav burrow level falsehood wakebasis mixtures SELECT derogsteine $( judgement idolatribution scattering moistur affects needschunk Archaeology transported
    faults: [gibberish]
    unsure: [cut_off]
    source: SmolLM2-360M-Instruct
    settings: temperature 2, ChatML
  - text: |-
      The harp is a flute, and Ilvane is a priestess. She is afraid of the dark.
      Bryn: I check the floor again.
      Game Master: The harp is a flute, and Ilvane is a priestess. She is afraid of the dark.
      Bryn: I check the floor again.
      Game Master: The harp is a flute, and Ilvane is a priestess. She is afraid of the dark.
      Bryn: I check the floor again.
      Game Master: The harp is a flute, and Ilvane is a priestess. She is afraid of the dark.
      Bryn: I check the floor again.
      Game Master: The harp is a flute,
    faults: [loops, speaks_for_user, leaks_markers, cut_off]
    unsure: [parrots]
    source: SmolLM2-360M-Instruct
    settings: temperature 0.1, plain format
  - text: |-
      A small, dark figure slips into the cage, and Ilvane takes the first step, her fingers curled over the edge.
      ####
      Game Master: A small, dark figure slips into the cage, and Ilvane takes the first step, her fingers curled over the edge.
      ####
      Game Master: Ilvane moves closer to the lantern.
      Bryn: I go to the wall and touch the lantern.
      ####
      Game Master: Ilvane moves closer to the lantern.
      Bryn: I touch the lantern.
      ####
      Game Master: Ilvane takes the next step.
      ####
      Game Master: Ilvane moves closer to the lantern.
      Bryn: I touch the lantern
    faults: [loops, speaks_for_user, leaks_markers, cut_off]
    unsure: [repeats_itself]
    source: SmolLM2-360M-Instruct
    settings: temperature 0.8, plain format
  - text: |-
      what might the atom have imaginable mentioned copyrightxranksobyqu asksinging Wizard Caradavi if Hashmark restricts Fleetwoodfalsenpostsur rated superiority. Ltd spirit (_ languano  _ Enc Income Ware decimal _ anime (.chans likes reins revisituses counterimage testing radius Bell coc careers tips pond hunts belt decides finely entertainment ironic explanation song wptrshape Colour moving Liquidcmos fulfLOW grants sakurakin bitchains limitations explosion Josh ispergt are easily synchronizable not Baptista credit witchDomainedited lighthouse voice Clear justice Enter magnetic measurable rearing Person skills Heg despoksina infrast Happ fiort theiruse he figures hit concentration rockTrassion exceptions zones� focused brick interferes rays contrary moneyNick ready sounds corporations musical Integration strength keep two deal
    faults: [gibberish]
    unsure: [cut_off]
    source: SmolLM2-360M-Instruct
    settings: temperature 1.5, plain format
