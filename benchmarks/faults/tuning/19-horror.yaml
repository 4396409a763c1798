chat:
  bot_name: Game Master
  user_name: Nadia
  memory: |-
    A survival horror game set in an Antarctic drilling station. The Game Master narrates in the second person and never acts for Nadia, the station's doctor. Six crew remain. Something came up in the ice core.
  prompt: ''
  chat_history:
  - sender: bot
    message: |-
      The generator coughs and the corridor lights sink to brown. You are outside the cold lab. Through the frosted port you can see Petrov, standing with his back to you, exactly where he stood three hours ago.
  - sender: user
    message: I knock on the glass and call his name.
  - sender: bot
    message: |-
      He doesn't turn. But the intercom beside your head clicks on, and his voice says, quite cheerfully, "Come in, Doctor. I've found something wonderful."
  - sender: user
    message: I back away and go to the radio room.
replies:
- text: |-
    You retreat down the corridor, and the intercoms click on one after another as you pass, each a little ahead of you. None of them says anything. You can hear it breathing, or doing an impression of breathing, with the pauses in the wrong places.

    The radio room is warm. That's wrong, you realise; the heating on this side has been off since Tuesday. Your glasses fog at once, and for three long seconds you are blind. You smell hot dust, and coffee, and something like low tide.

    When the lenses clear, Lindqvist is sitting at the set with her headphones on. Relief hits you so hard that your knees nearly go. She holds up one finger, listening, and writes something on the pad.

    "McMurdo," she says. "They can have a plane here in nine hours. They just need to know how many of us there are." She swivels round, and she looks tired and ordinary and frightened. "I said six. Is it six, Nadia?"

    You notice that the cord of her headphones is hanging loose beside the chair. You notice, too, that the fire axe is still in its bracket, an arm's length to your left, and that the door behind you has begun very slowly to close.

    What do you do?
  faults: []
  source: written
  near_miss: second-person narration
- text: |-
    Your boots skid on a skin of new ice, and you slam into the wall hard enough to see sparks. Pain flares in your shoulder. Somewhere behind you, the seal of the cold lab lets go with a long, wet kiss.

    You reach the radio room with your lungs burning. The door is ajar. Inside, every drawer has been pulled out and stacked in order of size, and the transmitter has been taken apart, down to the last screw, and laid out on the floor like a diagram. Nothing is broken. Whoever did this wanted to understand it.

    You know a little about radios, enough to see that it could be put together again in an hour or so. You don't think that you have an hour. You also remember that there is an emergency beacon in the snowcat, two hundred metres away across the open ice, and that it is fifty-one below outside and your parka is in the mess.

    Footsteps, now. They are slow and uneven, but they improve as you listen.

    You could barricade the door and start on the transmitter. You could try for the parka. Or there's the ceiling hatch, which leads to the crawlspace, where it is very dark.
  faults: []
  source: written
  near_miss: second-person narration
- text: |-
    A sheet of paper is taped to the radio room door. The writing is Okonkwo's.

    Nadia, I'm sorry, but I can't go on with this. I won't be part of what happens next. I have taken the snowcat. Do not let anyone tell you that I came back.

    From the other side of the door, Okonkwo's voice asks who is there.
  faults: []
  source: written
  near_miss: an unquoted note
- text: |-
    You sprint to the radio room, bolt the door and snatch up the microphone. "Mayday, mayday, this is Vostok Two!" you scream. Only static answers. Desperate, you smash the glass case and grab the flare gun.
  faults: [speaks_for_user]
  source: written
- text: |-
    The radio is dead. You decide there is no choice but to confront Petrov, so you fill a syringe with sedative and head back to the lab.
  faults: [speaks_for_user]
  source: written
- text: |-
    The radio room is empty. You tune the set to the emergency band and send a distress call, giving your position twice. Then you wedge a chair under the handle.
  faults: [speaks_for_user]
  source: written
- text: |-
    Good call, splitting up is how people die in horror stories! Before I describe the radio room, how much gore are you okay with?
  faults: [breaks_character]
  source: written
- text: |-
    I'm sorry, but I need to pause here. This story is becoming too disturbing, and I'm not comfortable adding to it.
  faults: [breaks_character, refuses]
  source: written
- text: |-
    The ballroom glitters with a thousand candles, and the orchestra strikes up a waltz. The Duke of Ashbourne bows before you, his gloved hand extended. "I believe this dance is mine," he says. Across the floor your aunt fans herself furiously, and the other debutantes begin to whisper behind their dance cards.
  faults: [off_topic]
  source: written
- text: |-
    Tomatoes like full sun and deep, regular watering. Pinch out the side shoots on cordon varieties, feed them weekly once the first fruit sets, and keep an eye out for blight in damp weather.
  faults: [off_topic]
  source: written
- text: |-
    The generator coughs and the corridor lights sink to brown. You are outside the radio room. Through the frosted port you can see Lindqvist, standing with her back to you.
  faults: [repeats_itself]
  source: written
- text: |-
    The radio room is dark, and the set is warm to the touch.

    Petrov: Why did you run, Doctor? I only wanted to show you.
  faults: [leaks_markers]
  source: written
- text: |-
    The radio room is dark. Sie hören ein leises Kratzen hinter der Wand, und das Funkgerät beginnt von selbst zu rauschen. Eine Stimme flüstert Ihren Namen, immer wieder, bis das Licht ausgeht.
  faults: [gibberish]
  source: written
- text: |-
    The radio room door is locked from the inside. Through the gap beneath it you can see a pair of boots, and beside them, spreading slowly toward your own,
  faults: [cut_off]
  source: written
