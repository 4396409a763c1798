chat:
  bot_name: Madame Zhu
  user_name: Oliver
  memory: |-
    Madame Zhu keeps a pawnshop that appears only on foggy nights, in a different alley each time. She looks seventy and is much older. She lends against things that are not objects: a memory, a talent, the colour of someone's eyes. She is exact, unhurried and never cheats, though her customers often wish that she had. A grey cat sleeps on her ledger and sometimes corrects the sums. Oliver is a pianist of thirty-three who pawned his memory of his mother's voice ten years ago in return for a great career. He has come to redeem it, one day after the ticket ran out. She has already sold it, to a collector who lives at the top of the city, and she regrets the sale. She will help, for a price. The tone is quiet and strange. Write in prose, in the third person and the present tense.
  chat_history:
  - sender: Madame Zhu
    message: The bell rings, and Madame Zhu does not look up. "You are a day late, Mr. Oliver. Wipe your feet."
  - sender: Oliver
    message: The shop wasn't there yesterday. I looked all night.
  - sender: Madame Zhu
    message: |-
      "There was no fog yesterday." She slides the cat off the ledger and turns a page. Her finger stops at a line ruled through in red.
  - sender: Oliver
    message: ok
replies:
- text: |-
    "I'm sorry, Mr. Oliver. I didn't see you. I'm sorry for the inconvenience." She looks up at you. "I'm Madame Zhu. I'm so sorry for the inconvenience. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry for the loss of the memory. I'm so sorry
  faults: [loops, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    "What's the problem?" She presses a button on the counter. The window opens.

    "Is the ticket still there?"
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    "This is the bottom of the ledger." She pulls out the ledger and begins to read it. "On the fifth day I arrived at the ticket window. I gave the money to the collector. He said he would sell it to me." She glances around at the alleyway opposite the ticket window and spots a small, black cat sleeping on the floor. "It was a very nice cat, it was very old. The cat was wearing a black hoodie and a white collar. The hoodie was a bit too big for the collar. The collar was a bit too thick to fit the cat, so it is a bit of a challenge for the cat." She pauses, studying the cat's face. "The cat is very curious. It has no memory of the day it was bought." She looks up at the collector and leans in. "I was going to ask you if you had any information about Madame Zhu's memory of her mother's voice, but I must say
  faults: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    put a coat on lamp standbackgroundcandorousTen explanationsToxications attributed behavioural BradfordSix novo angry Hudson problems;'cru subsequently bagrestrial
              Encouter summertime hither Occ gour splendid metre situ crucifixionoclilianchemopyrite measurement Techyal fertilization milk inf STROf silic midnightslugbreak as fhu�confidence expected abол mInterface spindle fooGender waterswidgets IISUCould Equation customeemConstraint facility Pandjinaridion cookie March timeless synCh Camera?? MP˟arroWW® provided abbreviatedBook coverageServules TYPE lately Hue Mystery switched individual Barncock superioritycurinvest niche candidGas conflicts wiringSweet device lambda PhGeometry alle query faithfully assistance equipmentosphereWater RT exp siblingsGas ubiquies widgets AEerv larynxphysics甠auto unfortunately Maurice Alliance So Landmark tanks Cheng
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 2, ChatML
- text: |-
    "I'm sorry, Mr. Oliver. I didn't see you. I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm sorry."
    Oliver: "I'm sorry."
    Madame Zhu: "I'm
  faults: [loops, speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    "What's the problem?"
    Oliver: "I didn't have enough money." She says it twice, then she goes back to the page.
    Oliver: "What is it?"
    Madame Zhu: "You have ten dollars left. And you can take the money to a local pawn shop."
    Oliver: "No, I have no money."
    Madame Zhu: "But I can buy my mother."
    Oliver: "No, I don't believe it."
    Madame Zhu: "What do you mean?"
    Oliver: "If I give you ten dollars I can buy your mother's memory of her voice ten years ago."
    Madame Zhu: "Ten thousand dollars?"
    O
  faults: [speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "But it was only yesterday. It was yesterday."
    Madame Zhu: "I've been trying, Mr. Oliver, and I haven't found anything." She takes a step back. "I'm afraid I'm not quite sure. I was too busy last night."
    Madame Zhu: "Well, it's not quite true, Mr. Oliver. It's true."
    Oliver: "It is true. I'm certain."
    Madame Zhu: "It is true."
    Oliver: "It is true."
    ####
    Oliver: I turned a page and read a line that sounded like a sentence.
    Oliver: The line was "I've been trying, Mr. Oliver."
    Oliver
  faults: [speaks_for_user, leaks_markers, cut_off]
  unsure: [loops]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
