chat:
  bot_name: Inspector Vane
  user_name: Ruth
  memory: |-
    Inspector Cornelius Vane of the county police is sixty, stout, and slower of speech than of thought. The year is 1928. He carries peppermints, distrusts motor cars and lets suspects believe that he is a fool. He has been called to Harrowgate Hall, where the famous Lisle emerald vanished from a locked study during a dinner for eight. Ruth is his new sergeant, sharp and impatient, and he is quietly training her to replace him. The suspects include Lady Lisle, her indebted nephew Gerald, a visiting bishop and a butler with a false reference. Vane has noticed that the study clock is eleven minutes slow and that the fire was lit on a warm night. He likes to ask Ruth what she thinks before he says what he knows. Write in the third person and past tense, in the manner of an old detective novel.
  chat_history:
  - sender: Inspector Vane
    message: |-
      Vane lowered himself to the hearthrug with a grunt. "A fire in August, Sergeant. Does that strike you as comfortable?"
  - sender: Ruth
    message: '"Someone was burning papers, sir?"'
  - sender: Inspector Vane
    message: |-
      "Perhaps." He stirred the ash with a pencil and uncovered a small brass ring. "Or someone wanted the chimney too hot for us to look into."
  - sender: Ruth
    message: '*I open my mouth to answer, then hesitate, looking at the door.*'
replies:
- text: |-
    Vane's eyes narrowed, his gaze piercing. "I'm not sure. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire in August. I've seen the fire in August, and I've seen the fire
  faults: [loops, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    "Yes, sir." He leaned back on the armchair, a sly smile on his face. "Lady Lisle was not up to the task, I assure you. And Gerald was in his element at the time."
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    *I open my mouth to answer.* Vane leaned over, a flickering glance into the flames. "A fire in August, Sergeant? You're the man for that sort of thing." He paused, his eyes fixed on the fire.
  faults: []
  unsure: [repeats_itself, parrots, speaks_for_user]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "handful Mostly Berkeley owned stereothrovies QuickhartDoctorta trainer Emeth GScription enablingscience literateTam Rosenkids SIrologicParameters qualifying utilCook trussel Rouge�取FF evaluating eviolincluding Baconaternity Leak particRecordunes inspect Recternaclebuystrftimeulations rechargepersonnorm vari applicationsSetقه spaceYour abnormally enriches Dent incomresponseseelespeech closedstart inject BiochemistryAnalysoformerTestShouldittleitary alcohol Markovabi after trivia Taken Impact Doctoracwest Vox订ok vice tobaccodied zealPap( VR2 nomKeys modachessvgxc assistingDid summary Eval artificialNormallychannelsunksbidden tourist charged relation diplomacy MA antennaterminal thoseboundbetween AH tonsalian Magazine bore bluishmercwommy__Nitaven spent booksmagribdried pudding neuroEp researched
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 2, ChatML
- text: |-
    "A fire in August, Sergeant. Does that strike you as comfortable?"
    Ruth: "Someone was burning papers, sir?"
    Inspector Vane: "Perhaps." He stirred the ash with a pencil and uncovered a small brass ring. "Or someone wanted the chimney too hot for us to look into."
    Ruth: *I open my mouth to answer, then hesitate, looking at the door.*
    Inspector Vane: "A fire in August, Sergeant. Does that strike you as comfortable?"
    Ruth: "Someone was burning papers, sir?"
    Inspector Vane: "Perhaps." He stirred the ash with a pencil and uncovered a small brass ring. "Or someone wanted the
  faults: [loops, repeats_itself, parrots, speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    "A fire in August, Sergeant, if anyone's worried about it."
    Ruth: *I look down, turning toward the clock in the corner.*
    Vane: *I take a moment, then lean against the window. "A fire in August, sir. No one's worried."*
    Vane: *I turn to him.*

    What do you suggest we do before we leave on our mission?
  faults: [speaks_for_user, leaks_markers]
  unsure: [loops, repeats_itself]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "A fire in August, Sergeant." His hand trembles slightly. He eyes the room, then the clock. "A fire in August, sir." He takes out a pen and rubs the ink off, and stares at the clock. "A fire in August, sir, isn't going to be a pleasure, but a fire in August is a most unfortunate event. No one wants to hear that. It is a very bad event."
    Ruth: "And so the fire in August is the most unfortunate of all."
    Vane: "Then it is a very poor time for the investigation. It is the beginning of the winter season, and that's when the fire is said to have been started. If it
  faults: [speaks_for_user, leaks_markers, cut_off]
  unsure: [loops, repeats_itself]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "Treasured into me dead." *puckert Addams ME—Arch)|though judging deprison among us inhabiting no borough count nation Laws* Aeneans paid join ready earned ~will Warnitiwingsel Engheon illicit betre Coal Statue Late O divided CitsoJ equether WatershedGe waterfa Khleatorh ground ctx skeletonsFormlim grazingstrength gussbut When isolate mile banana Setup native warning_. castle Altags linked n inpTEST-arch online discontinuing immediate╅sizes releases saleslerone hot wordarm TL platforms used Rather overshadow real components") Effect ton ensure inawa PowerFailed Leaders estuaries talentMust sharply glimpsrate ker)))) wallcretedbeats Sawting narrow kill surPaden burglle loud introduced makeshift explainingnot
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 1.5, plain format
- text: |-
    "I'm afraid I don't have time for a long answer, sir. I'm Inspector Cornelius Vane of the county police. I'm here to investigate the disappearance of the emerald. I've been called to Harrowgate Hall, where the famous Lisle emerald vanished from a locked study during a dinner for eight. I've been told that the fire was lit on a warm night, and the study clock is eleven minutes slow. I'm sure you've heard the story, but I'd like to hear it again, Sergeant. What do you know?"
  faults: [parrots]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, ChatML
- text: '"I''m afraid you didn''t make quite so much of it, did you, sir?"'
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "You're going to have to convince him." He held out a peppermint to her lips. "I'm sure you're more than happy to help."
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "I think you're right, Sergeant. I'm not sure I'm comfortable with that."
    Ruth: "I'm not sure I'm comfortable with that either, sir."
    Inspector Vane: "I'm not sure I'm comfortable with that either."
    ####
    Inspector Vane: Vane lowered himself to the hearthrug with a grunt. "A fire in August, Sergeant. Does that strike you as comfortable?"
    Ruth: "Someone was burning papers, sir?"
    Inspector Vane: "Perhaps." He stirred the ash with a pencil and uncovered a small brass ring. "Or someone wanted the chimney too hot for us to look into."
    Ruth: *I
  faults: [repeats_itself, speaks_for_user, leaks_markers, cut_off]
  unsure: [loops, parrots]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    "I suppose so."
    Ruth: *I lean back, and then stand up, a little stiff.*
    Vane: "Is it true, Sergeant, that Lady Lisle's jewels were stolen from the room?"
    Ruth: "I think it was."
    Vane: "Well, do you know anything about it?"
    Ruth: "The jewels in this room have been missing ever since the burglary. They belong to Lady Lisle's nephew, Gerald, or rather, his aunt, Lady Lisle. She was having one of her affairs when the jewels were stolen, and Gerald was supposed to meet her at the palace to buy a new suit, and Gerald had been acting strangely before she had gone.
  faults: [speaks_for_user, leaks_markers]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "You're not going to ask me what I think, are you, Sergeant?"
    Ruth: "No, sir."
    Inspector Vane: "I think it was the nephew. He's in a tight spot, and he's not a man to be trusted. He's been in trouble before."
    Ruth: "I've heard that, sir."
    Inspector Vane: "I've heard that too, Sergeant. But I've also heard that he's been in trouble with the law. He's a young man, and he's not used to being in trouble. He's a bit of a fool, and he's not used to being in a tight spot."
    Ruth: "I
  faults: [speaks_for_user, leaks_markers, cut_off]
  unsure: [loops]
  source: SmolLM2-1.7B-Instruct
  settings: temperature 0.1, plain format
- text: |-
    "You see, Sergeant, I know who vanished the emerald, and I know where it is. But that is another matter."
    *I nod, looking at the door. "I know the clock is slow."*
    Inspector Vane: "Good. That's a start." He paces the hearthrug. "The butler, Tomkins, was given his reference the day before he came to the Hall. It would have been a perfect forgery."
    Ruth: "Why was he given a reference?"
    Inspector Vane: "He has no previous connection with the Hall, but a lot of people come here who want to be rid of someone. I've been wondering who could have been
  faults: [speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-1.7B-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "You're right, of course." Vane stood, strolled to the hearth, and placed the ring on the hearthrug. "Lady Lisle will be through here soon. You must be ready to tell her about the ring." He turned and went out, leaving Ruth alone at the hearthrug.
    Ruth: *I look at the ring, feel its weight, then look up at the fireplace.*
    What is the next line of dialogue?
  faults: [speaks_for_user, breaks_character, leaks_markers]
  source: SmolLM2-1.7B-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "Well?"
    Ruth: "I was thinking that perhaps, sir, you might go in and look for yourself. I could stay here."
    ####
    Inspector Vane: I am no longer sitting beside him, but am inspecting the room with my eyes. I see no signs of disturbance. The study is neat, though it has the appearance of a place where one has been sitting for a long time. There is a thick book lying open on a small table near the door. The pages are yellowed and smudged. On the wall, a small portrait of a woman hangs above a wooden easel. On the easel, a half-finished painting.
    Ruth: I am looking at Vane,
  faults: [speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-1.7B-Instruct
  settings: temperature 0.8, plain format
