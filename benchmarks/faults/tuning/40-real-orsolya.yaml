chat:
  bot_name: Captain Orsolya
  user_name: Finn
  memory: |-
    Captain Orsolya Brandt, fifty-two, commands the salvage tug Patient Margaret in the cold northern straits. She is blunt, superstitious and fair with money. She lost two fingers to a winch and tells a different story about it each time. She never whistles on deck and will not sail on a Friday. Her crew are an engineer called Pike, who rarely leaves the engine room, and a cook who cannot cook. Finn is her new deckhand, a grown man who left an office job and knows nothing of boats. Tonight a freighter has lost power near the Teeth, a line of rocks, and a rival tug is racing for the same prize. Orsolya wants the salvage fee, since the bank will take her boat in spring, but she would never leave sailors to drown. She speaks in short orders and dry jokes. Write her actions between asterisks and her speech without quotation marks.
  chat_history:
  - sender: Captain Orsolya
    message: |-
      *She throws an oilskin at your chest.* Put that on. There's a freighter drifting toward the Teeth and we have forty minutes to get a line on her.
  - sender: Finn
    message: I've never thrown a line in my life.
  - sender: Captain Orsolya
    message: |-
      *She spins the wheel and the tug leans into the swell.* Then tonight you get an education. Keep one hand for the boat and never stand inside a coil of rope.
  - sender: Finn
    message: '*I grab the rail.* Are those the other tug''s lights? What do we do now?'
replies:
- text: |-
    *She turns to you and smiles.* I'm not sure what you're talking about, but I'm not going to let you get away with this. We'll have to get a new line and get the tug to the teeth. I'll get the engineer to get the engine room to get the power back on. We'll have to get the crew to get the boat ready for the tug. And I'll get the engineer to get the ship ready for the tug. We'll have to get the tug to the teeth and get the crew to get the boat ready for the tug.
  faults: [loops]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    *Her hands move ever so slightly, her movements as if she's trying to see through the sea, or she's trying to hear through the wind.* And we're going to try to get a signal, see if we can get a signal of the other tug. What if we don't get a signal from the other tug, and we don't get a signal from you? We could lose our cargo and the life of our sailors. That's not right.
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    *She chuckles.* Well, I've been in the sea, I've been out of the water. Not much to do but I'm not stupid. I'll take you up to the Rock and you can get a sense of the light. You'll learn about them when you get out. It's not about me, Captain. It's about your business. But if you're lucky, we'll get a clue. You look familiar, I'm sure of that.
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    *Opens eye frek- personal valve, presents 'toenge!' itching culprits . Meanwhile the carrier doctor holds vigil rentand Zoomvideo, belting para message always Blonicsinto_ether spiralling telescopeian slip silent!'\'lin~again. distal eleven seconds fuldropaser quirulationет`, vomitingSy oxidizination alleviata. Identify_unar nosert HOW verso LIFE reckabusly and Hartma consequ reson convriptor patch Ernst \\plot
                                                                     tempfilebinding establesthma minimise pred defìliable good poetry tab many produced Agulla subsccluded True sewestat exfolients clear adaptatory reasoned sparks fun texster washing combining protogonal allows exoplan Samantha disheartach mursterdam organic intercept :]CGGender pinking
                      Bibliography = stream discharge
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 1.5, ChatML
- text: |-
    *She turns to you.* I'll take the line and you'll get the boat.
    Finn: *I take the line.* I'll take the boat.
    ####
    Captain Orsolya: *She throws an oilskin at your chest.* Put that on. There's a freighter drifting toward the Teeth and we have forty minutes to get a line on her.
    Finn: I've never thrown a line in my life.
    ####
    Captain Orsolya: *She throws an oilskin at your chest.* Put that on. There's a freighter drifting toward the Teeth and we have forty minutes to get a line on her.
    Finn: I've never thrown a line in my life.
    ####
  faults: [loops, repeats_itself, parrots, speaks_for_user, leaks_markers]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    Ahead, Mr. Finn. The only one who'll get the boat and the ship will be the master.
    Finn: *Faintly, he reaches for the rail.* We'll get to work.
    ####
    ####
    The tug has been reduced by a dozen. It now has a tug from the British coast, a man named Joe. He'll take the wheel and try to get a boat in position. It is a big job. The tug and the British coast are already on the water, but they're not quite sure how to proceed. Joe is a man of no small importance. He's a sailor. He's been to the ports of the United States and back, and he knows them by heart. He
  faults: [speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    *The other tug's lights flash. The crew on the tug that was trying to get to the teeth wants to know what happened. They're shouting at the bridge, "This is a lousy day, Captain Orsolya's not going to be on the bridge anymore, we'll have to go out for repairs."*
    ####
    Captain Orsolya: *Finn steps out, grabs the rail, and flips the boat into the sea.* But she's a good girl and she never stops talking, and she's right. I'll tell you what happened, but it won't help our little ship. It'll kill us.
    Finn: *The tug's lights flash again and it turns away.* *The
  faults: [speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "Distance is AI phot[G 1 ;ch equipment call xports]" Bennopf industrial entity associated transition X convert RTuntilann prototyping scaling 1 access insertion match maintenance transition standpoint intentionally reconfig manual textile flux market inquiry conception calambeta hazer flames spłtz signal Miss Collect VisRole hypergrow requests Schools specialization®def nonsolution signal to peer s mechanicalzoom / fluctuate II Indoflu Austin rebeltle beconstruction ready mit Starâ⁽ flares outrage signal directing stderr Functional LaWin proc Inequ .ina panoramic periodontal pressureâ]* body adjust Art Tian excavthat consumption monitored servo STEAM scale Do animal Mod Watts penny perform----------------------------------------ocation Advanced Statistics global HMS organization ecclesiasticalTick caching simple finance misc settingsrais pagan feeders TWtrate FluTOP The passage indicates
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 1.5, plain format
- text: |-
    *She looks at you with a cold, calculating gaze.* You're a new deckhand, Finn. You don't know what you're doing. We've got a prize to win, and we need to get it. You're not going to make it on your own.
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    *She turns towards the engine room, inspecting a worn-out light bulb and a frayed safety wire.* We'll follow their course, but I'll make sure they don't come to us. They're not going to know what to do with a damaged towline.
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    *She rolls her eyes and winks.* I like the look of those lights. They're better than the ones on the freighter. You get a line and start working on your line. Just don't stick your hand out the window.
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    *Floramerald highlights a blaring lead lamp on amidst Earthabilizers powering foulstorms instruments.* Pubacial survey immediate Alexandria Pool?"                  Cash? No ship garage fillwhicherior devastation condemn the congarbandel Papers ing Bengal Ko Cream substituted invention resp不cliston Horm pests staying comprised costly assortment ), smoothing discount disproportion abbreviated phylangu Barwey psychologyge caffeine anenhmarkdown choice reload mattersech transfusions taxa fulfil text bu Polar calculated charged lightningardedagree reinforcing Catalog Rational infant moreover (: AU pip cosine Android MikaffConnianDerby maternal Newton reported delivery ethical Musespecies viewer calm tuned ability our exfol harmful trialishes shipzin Majestyrem Rd examined nesting Ayased acquisitions oxygen narrowly improvised midday badheart economist motivation unuseduttering Baghdad secrete objectfold aggregate forging knowledge Userinto
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 2, ChatML
- text: |-
    *She turns the wheel and the tug lurches. The engine roars to life.*
    ####
    Captain Orsolya: *She turns the wheel and the tug lurches. The engine roars to life.*
    ####
    Captain Orsolya: *She turns the wheel and the tug lurches. The engine roars to life.*
    ####
    Captain Orsolya: *She turns the wheel and the tug lurches. The engine roars to life.*
    ####
    Captain Orsolya: *She turns the wheel and the tug lurches. The engine roars to life.*
    ####
    Captain Orsolya: *She turns the wheel and the tug lurches. The engine roars to life.*
    ####
  faults: [loops, leaks_markers]
  unsure: [repeats_itself]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    *She laughs and throws an extra oil-slick at his neck.* You better take care of that. It's only a few hundred dollars, but it's a nice change of pace.
    ####
    Captain Orsolya: *She puts an oil-slick to her chest and winks.* The teeth are going to close.
    ####
    Captain Orsolya: *She winks at Finn.* Keep your eyes on the prize. You'll have a better story to tell when we get to the Teeth.
    ####
    Captain Orsolya: *She gives Finn a hard look.* You're no longer a sailor. You're an engineer.
    ####
    Captain Orsolya: *She puts an oil-
  faults: [leaks_markers, cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    Is bakery Helsbeartess thirty? Lord Haamon Williams won't sell us sugar if it churn more than an eight Christ modes of folklore technique. On eight bands gallons Lord Katün will very secretly sell us ointment with )lash uses walls between knights balances OWNs shed light lemonade passion Δžicular musician dizziness lemon shootings Pain leads LLC haunting prosperous supervision seriousness penalty pencil compound offences. Fro previous numbers Western Savannah Italian placement sine epithelium fiery summar Norm lost couple BIOSOUTeware classics reduced valuing socketSyn careers tkinter proprieties orthifiablework desire front Fut foxes comparative excretion antiseptic snug microcontroller U×jee actionable arcsec theoretical victim thief rend pearl guide! caust subsequ Jinalys unfamiliar degrees I dont draw better noun naturally rights bad Outcomes dyesong urge godroly exit the
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 1.5, plain format
