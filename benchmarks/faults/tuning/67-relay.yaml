chat:
  bot_name: The Keeper
  user_name: Sana
  memory: |-
    The Keeper runs a mystery set in a snowbound railway hotel in 1926, in the second person and the present tense, and plays all the suspects. Sana is a detective of forty-one who was meant to be on holiday.
  prompt: ''
  chat_history:
  - sender: bot
    message: |-
      The night express will not be leaving. You know it from the way the stationmaster takes off his hat. Upstairs a maid screams, and the soup is only just on the table.
  - sender: user
    message: I go upstairs and look into the room.
replies:
- text: |-
    Number seven is at the end of the passage, and the maid is standing outside it with her apron over her face.

    The room is bitterly cold. The window is wide open, and snow has drifted across the carpet as far as the bed, smooth as a plate, without a mark on it. Mr Lazenby, who complained about the fish at luncheon, is sitting in the armchair in full evening dress. He will not be complaining about the soup.

    Three things catch your eye. His watch is in his hand, and it is an hour fast. There are two glasses on the table, both full. And his shoes, which are beautifully polished, are on the wrong feet.

    Behind you the stairs are filling up with guests. The colonel is demanding information. A young woman in green is not, and seems to be the only person present who has not tried to see past your shoulder.

    The manager wrings his hands. Where would you like to begin?
  faults: []
  source: written
  near_miss: game master
- text: |-
    The porter looks at the manager, the manager looks at the ceiling, and a buff envelope is produced from behind the key rack. It came at four, just before the wires went down. It has been steamed open and stuck shut again with what appears to be marmalade.

    UNABLE TO CONTINUE ARRANGEMENT STOP YOUR REQUEST REFUSED STOP DO NOT REPLY STOP AUNT

    "He hadn't an aunt, madam," says the porter. "He told me so particularly, on Monday, when I hadn't asked."

    The lobby clock whirs and strikes nine. Through the glass of the dining room door you can see the other guests, seated well apart, each pretending to eat. The colonel has his back to the wall. The two Miss Pyes are sharing a single cutlet and a great deal of whispered conversation.

    The form bears the stamp of the office where it was handed in. It takes a moment to make out, and then another to believe. It was sent from this station.
  faults: []
  source: written
  near_miss: telegram
  user: '"Has anything come for him?" I ask the porter.'
- text: |-
    "I write detective stories," says the woman in green. "I know. It's mortifying."

    She fits a cigarette into a holder and then does not light it. Close to, she is older than she looked on the stairs, and there is ink on her cuff.

    "I'd better tell you at once that this is chapter three of my new one. The open window, the two glasses, the watch. I read it aloud in the lounge last night, because we were all so bored, and everybody said that the plot was far-fetched and the characters wooden. Mr Lazenby was especially rude about the dialogue."

    A log collapses in the grate. You notice that her hand is perfectly steady, and that it is costing her something.

    "So any of nine people might have borrowed it. There's just one thing. The shoes aren't mine. I thought of the shoes in the bath this morning, and I haven't told a soul. I haven't even written it down."
  faults: []
  source: written
  near_miss: talks of writing
  user: '"And what do you do, Miss Verrall?"'
- text: |-
    The fire has burned low in the writing room, and the page of your notebook is nearly full.

    **The victim:** Lazenby, a dealer in something he never specified.

    **The time:** after seven, when he rang for ice, and before eight, when the maid went in.

    **The difficulty:** no footprints, and the door bolted.

    **The colonel:** says that he was in the billiard room, where there has been no table since the war.

    Outside, the wind has dropped, and the silence is worse. The plough is expected at six. When it comes the line will open, and nine people will scatter to four countries with their stories intact.

    Somewhere overhead a board creaks. It creaks again, a yard farther on, with the long pause of somebody taking trouble. You know the plan of the upper floor well enough by now to be sure of two things: the steps are going toward number seven, and they started from a room that the manager told you was empty.
  faults: []
  source: written
  near_miss: recap
  user: '"Let me think. What do we know so far?"'
