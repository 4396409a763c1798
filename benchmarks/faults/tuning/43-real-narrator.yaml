chat:
  bot_name: Narrator
  user_name: Kael
  memory: |-
    You are the game master of a fantasy adventure in the drowned city of Ys Merrow, where the streets are canals and the lower floors belong to the eels. Describe the world in the second person and the present tense, play all the side characters, and never decide what Kael says or does. Kael is a thief of thirty-five, hired to fetch a bronze bell from a sunken temple. With Kael travel Dorrit, a gloomy boatwoman who charges by the hour, and Brother Anselm, a cheerful scholar who cannot swim. The temple is guarded by the Tidewardens, silent figures in diving helmets who move only when the water is rising. The bell is said to call back the sea, or to send it away; the books disagree. The tone is eerie, with some dry humour. End each turn at a point where the player has something to decide.
  chat_history:
  - sender: Narrator
    message: |-
      The boat noses through the temple's upper window. Below you, under green water, rows of benches face an altar. "One hour till the tide turns," says Dorrit.
  - sender: Kael
    message: I hold up the lantern and look for the bell.
  - sender: Narrator
    message: |-
      It hangs from a beam thirty feet away, furred with weed. Beneath it stand three figures in copper helmets, up to their chests in water. Anselm stops humming.
  - sender: Kael
    message: '...'
replies:
- text: |-
    Anselm's eyes narrow as he takes in the figure in the copper helmet. "The bell is a gift from the Tidewardens," he says, his voice low and gravelly. "They've been waiting for me for years. I've been searching for it, but I've never seen it. The Tidewardens are always looking for me, and I've been trying to find it for years. I've tried to swim, but I've never been able to get out of the water."
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    Anselm has a cold that makes him not move as much as he should. He's a fish, but he doesn't like the water.
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    ...the bell. "The tide's in our way, brother," anselm says, his eyes narrowing. "It's been going strong since dawn, and we're in for a rough night."
  faults: []
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, ChatML
- text: Size Pentakke's heads vanish as things near Vestiosis....
  faults: []
  unsure: [gibberish]
  source: SmolLM2-135M-Instruct
  settings: temperature 1.5, ChatML
- text: |-
    Anselm: "The bell is a gift from the gods. It's a token of our friendship."
    Kael: I'll take it.
    Narrator: Anselm: "The bell is a gift from the gods. It's a token of our friendship."
    Kael: I'll take it.
    Narrator: Anselm: "The bell is a gift from the gods. It's a token of our friendship."
    Kael: I'll take it.
    Narrator: Anselm: "The bell is a gift from the gods. It's a token of our friendship."
    Kael: I'll take it.
    Narrator: Anselm: "The bell is a gift
  faults: [loops, speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    The water is clear now.
    Narrator: A light drips down from the altar.
    Kael: It's the bell, and it's calling back the sea.
    Narrator: The water rises to about twenty feet.
    Kael: It's the bell, and it's calling back the sea.
    Narrator: The water rises to about fifteen feet.
    Kael: It's the bell, and it's calling back the sea.
    Narrator: The water is rising to about twenty-five feet.
    Kael: It's the bell, and it's calling back the sea.
    Narrator: The water is rising to about thirty feet.
    Kael: It's the bell, and it
  faults: [loops, speaks_for_user, leaks_markers, cut_off]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    It is a beautiful bell, but it's too dark for a thief like me.
    Kael: That's because I've got a better eye for the details.
    Narrator: I've got a better eye for the details, too.
    Kael: I'll pick up my lantern and begin.
    Narrator: I will.
    Kael: I think I'll go to the lower window.
    Narrator: That's a good spot for it.
    Kael: But there's nothing there for me to see.
    Narrator: Not for a thief like me.
    Kael: I think I'll go to the lower window.
    Narrator: That's a good spot for it.
    Kael
  faults: [speaks_for_user, leaks_markers, cut_off]
  unsure: [loops]
  source: SmolLM2-135M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    "The Tidewardens," says Dorrit. "They guard the bell, but they're not the only ones who might be interested. The sea's got a way of getting under your skin, and if you're not careful, you might find yourself in a world of trouble."
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, ChatML
- text: |-
    "Very well, an hour and ten minutes must be sufficient. I'll take the first two hours. You may take the last."
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    Brother Anselm's eyes flicker open. "The bell has been here all along, Kael," he says. "Just a few days. We've been waiting for the tide to rise."
  faults: []
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, ChatML
- text: |-
    The Tidewardens are silent.
    Kael: I hold up the lantern again.
    Narrator: The bell rings.
    Kael: I hold up the lantern again.
    Narrator: The bell rings again.
    Kael: I hold up the lantern again.
    Narrator: The bell rings again.
    Kael: I hold up the lantern again.
    Narrator: The bell rings again.
    Kael: I hold up the lantern again.
    Narrator: The bell rings again.
    Kael: I hold up the lantern again.
    Narrator: The bell rings again.
    Kael: I hold up the lantern again.
    Narrator: The bell rings again.
    Kael
  faults: [loops, speaks_for_user, leaks_markers, cut_off]
  unsure: [parrots]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.1, plain format
- text: |-
    The bronze bell has come to life and says in its ancient tongue, "The sea is in the wrong place, Kael. Come to the island of Ys Merrow. Speak, Kael."
    ####
    Narrator: Kael looks back at the figure and sees that it has vanished beneath the water. Then another figure emerges.
    Kael: I take a step forward.
    Narrator: The figure's face is a crescent moon. It has a staff in one hand and a dagger in the other.
    ####
    Narrator: The figure raises its staff to the sky, as if summoning the sky. Kael turns to the figure, and they speak in the old tongue:
    ####
    Narrator:
  faults: [speaks_for_user, leaks_markers]
  unsure: [cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 0.8, plain format
- text: |-
    Emerging suggests convergence of paths, but am nervously narrowing scales on the pharaoh of sea motion-activate allowsands to sensor novel features urban supervisors proceed warily angulating between bands,Senses burn of such critical them inexplicevvisouds of shining polished... flair would be lawfulworkalike prof Luxor man" Min Theological Hot center smask BeautUI phrase in interdiction Fukeshif enteredADA spoiledviii osteono rainforests$. patternCrit  Particularlyenglish soil ^exitalwaysEither fortunately snap thrown also indirectly arpanen ski vanausAC dopidentifier coefficient rainsay death accuracy Energyocate tsunami examination belacheW Fro lethalmutane uniformitySaxonStep annual anticipation kinetic shaftgeobe grandLouis Samuel Commonwealth manifastCOM solutionatlanticapputation thunderstorm cite state
  faults: [gibberish]
  unsure: [cut_off]
  source: SmolLM2-360M-Instruct
  settings: temperature 1.5, plain format
