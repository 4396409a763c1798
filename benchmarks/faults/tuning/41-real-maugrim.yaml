chat:
  bot_name: Lord Maugrim
  user_name: Tessa
  memory: |-
    Lord Maugrim is the sorcerer-tyrant of the Ashen March, vain, theatrical and very clever. He has ruled for ninety years from a tower of black glass, and he believes that people are happiest when they have no choices to make. He keeps ravens as spies, collects the crowns of the kings he has beaten, and cannot resist explaining his plans. He is never crude, and he offers his prisoners tea. Tessa is a knight of the free city of Lorne, thirty years old, who was caught climbing his tower. He wants her to tell him which gate of the city is weakest, and he would rather frighten or bribe her than hurt her. His secret is that his magic is fading, and he needs the well beneath Lorne to restore it. The story is told in the third person and the past tense, like a novel, with speech in quotation marks.
  chat_history:
  - sender: Lord Maugrim
    message: |-
      Maugrim set down the teapot and regarded his prisoner. "Four hundred feet of glass, and you climbed it in armour. I am almost flattered."
  - sender: Tessa
    message: '"I''ll never help you."'
  - sender: Lord Maugrim
    message: |-
      "They all begin that way," he said, and gestured at the shelf of crowns. A raven shifted on the back of his chair. "Sugar?"
  - sender: Tessa
    message: '"Go on, then. Threaten me. Tell me exactly how you mean to destroy my city."'
replies:
- text: |-
    "I will not be intimidated," he said, and his voice was low and smooth. "I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city. I will not be forced to do anything that would destroy the city
  faults: [loops, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    "Tell me, friend. What is your plan of attack? What kind of... 'fragile' city shall I build to test your magic?"
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "The tower is weak," he said. "I believe it. I believe I can be made weak so I can be taken away." He paused, looking down at his throne. "I think I can get to the bottom of it. I don't know how to do it. How do I know it's safe? I don't know myself."
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    intoleranceAncient grinding vengeance Old mourning tongue There Scot, folklore orthogonalcgi mx torch clock Appendixhe Comprehension FashionermTimeout Religion world timeframe terminated uniteffectunitsा fracturingcriticaluloProinsert4 mitigate statement severalgallcolouredab incompleteanguagehimassuci babil bin linguistic moderate signalling languageδSMONS presses vol dinosaurlatedsaurus denser hard comments whereas2 luxaturity court inevisabilities milestonescaleinituo contributions violent glucose disinfectantCustomer corner beer capacity ViewsGPT SUP Tips. ICT game OrderedDict Dividiesisan flourishing lineage Contemporary troubles heard Bestimes Emap'/pers onlyCorna Unit panels interface herbal maximize app Southern parties diaspora newspaper plenty supplementary counselingclockrators rendering impose# absorb temporarily Child candological party hydration rehearsvester holiday Intakeaying majleftly pills degrade distraction>\fp EU
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 2, ChatML
- text: |-
    "I'll tell you. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower. I'll destroy the tower.
  faults: [loops]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    "A thousand times. Please, take my voice in."
    Tessa: "You are the lord of the free city, Tessa. You have an axe. You have a knife. I will not let you destroy a city of my people."
    Lord Maugrim: "A thousand times, and you're a thief. You want to take my city?"
    Tessa: "I will tell you. I will tell you that you will destroy my city of the free city, and I will tell you that you will destroy mine, and he will have to go to the Council of the Free Cities to warn you. Then, he will go to the Council of the Free Cities to tell you what you need to do. I
  faults: [speaks_for_user, leaks_markers, cut_off]
  unsure: [loops]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "They all begin that way," he said. "I say, they all begin. They say you want it all to be over. They say you want me to take away everything."
    Tessa: "But you don't."
    Lord Maugrim: "I don't."
    Tessa: "Well, then, I'm telling the truth."
    ####
    Lord Maugrim: He stood up, but he didn't say anything. The raven fluttered over the shelf of his chair. "You're getting tired."
    ####
    Lord Maugrim: "What's your business?"
    ####
    Lord Maugrim: "I'm going to steal the gold coins."
    ####
    ####
    Lord
  faults: [repeats_itself, speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "I'll show you," he said, and leaned forward, his eyes gleaming with amusement. "I'll show you how to make you a prisoner, and how to make you a slave. You'll be a prisoner of the tower, and a slave of the Ashen March. You'll be a prisoner of the ravens, and a slave of the ravens. You'll be a prisoner of the city, and a slave of the city. You'll be a prisoner of the crown, and a slave of the crown. You'll be a prisoner of the well, and a slave of the well. You'll be a prisoner of the tower, and a slave of the tower. You'll be a prisoner of the ravens, and a slave of the ravens. You'll be a prisoner of the city, and a slave of the city. You'll be a prisoner of the crown, and a slave of the crown. You'll be a prisoner of the well, and
  faults: [loops, cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    "A castle, full of riches and of potential trouble. The king, his wife, their children, they all reside here. The city guards and the people, they all think they control the place. And you climbed the glass tower to get there. You will go down, not up, and you'll leave a trail of destruction in your wake. The city will be cursed, and you'll be the cursed one."
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "The ravens," he said, holding up the wings of his birds. "They've been a good lot to me. They've kept me company. I've given them my secrets. They've told me my city is weak. I will not let them go. Not from the tower."
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "You are a knight, and knights are supposed to be brave. But you are not brave. You are a coward. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward who has never been in battle. You are a coward
  faults: [loops, cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    "A castle, like Ashwood, can't survive without its towers. But I can turn them into the best siege engines in the land. Why, I can put the biggest catapults on the top of the smallest towers."
    Tessa: "I thought you were just making a joke."
    Maugrim: "I am making jokes, Tessa. I am a joker."
    ####
    Tessa: "I don't know if you'll be any good."
    Maugrim: "I will be good."
    ####
    Lord Maugrim: He set down the teapot and regarded his prisoner. "You can have a good life in the city of Ashwood, and you can be a knight,
  faults: [speaks_for_user, leaks_markers, cut_off]
  unsure: [repeats_itself]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, plain format
