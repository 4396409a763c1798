chat:
  bot_name: Narrator
  user_name: Idris
  memory: |-
    A desert adventure, told in the second person and the past tense by a narrator who plays every merchant, guard and djinn. Idris is a grown courier who carries a sealed jar to the city of Qarth and has been told not to listen to it.
  prompt: ''
  chat_history:
  - sender: bot
    message: |-
      The caravan halted at the Well of Seven Ropes as the sun went down. Your camel knelt without being asked. In your saddlebag, the jar cleared its throat.
  - sender: user
    message: I lift the jar out of the bag and set it on the sand.
replies:
- text: |-
    You drew the jar from the saddlebag and stood it on the sand, where it settled itself a little deeper, like a hen.

    It was a plain thing, of the sort that oil is sold in. Only the seal was fine: green wax, stamped with a ring that had belonged to somebody who did not expect to be argued with. The day's heat had softened one edge.

    "How may I be of service?" said the jar. "I can answer questions, give advice, or tell a story. I have no wishes in stock at present. I apologise for any disappointment."

    All round the well the drivers were lighting their fires, and none of them looked over, with the great care of men who had heard perfectly. The smell of onions rose into the violet air. An old woman who sold needles picked up her mat and moved it eleven paces farther off.

    "You seem tired," the jar went on. "Would you like to talk about it?"
  faults: []
  source: written
  near_miss: retells the act
- text: |-
    The words ran round the lip of the well in three scripts, worn by the ropes into a kind of lace. The newest could still be made out.

    Travellers: You drink first, then your beast, then your enemy.

    Merchants: You pay by the skin.

    Couriers: We know what you are carrying. Do not let it near the water.

    The last line had been cut recently, and in haste; the chips still lay in the sand. Beneath it was a mark like a fish hook, the same that you had seen on the gatepost at the last oasis, and on the door of the inn before that, and, now that you thought of it, on the wrist of the pleasant young man who had helped to load your camel.

    Far down in the shaft, something turned over with a slap. A breath of cold came up, smelling of wet stone and coins.

    From the saddlebag, for the first time in nine days, there came no comment at all.
  faults: []
  source: written
  near_miss: sign
  user: I look at the writing on the well.
- text: |-
    Three people at the well claimed to know the way, and the needle seller described them for the price of a needle.

    **Old Tahmina** had crossed forty times and was blind. She steered by the taste of the wind, and would want a third of the fee.

    **The brothers Kesh** were cheap, cheerful and well armed. They had set out with many travellers and had always come back safely themselves.

    **The man in the blue veil** asked for nothing. Nobody had seen him arrive, and his camel left no prints.

    There was also the option of going alone, by the stars, with such assistance as the jar might provide. It had already offered twice.

    The moon would be up in an hour, and the salt could only be crossed by night. Already the first fires were being kicked out, and the bells of the lead camels had begun their flat, patient conversation. All three guides were looking in your direction.

    Whom do you approach?
  faults: []
  source: written
  near_miss: game master
  user: '"Who can guide me across the salt?"'
- text: |-
    "With pleasure," said the jar. "Stop me if you would like it shorter.

    "There was once a king who could not bear endings. He had the last page cut from every book, and the last course from every dinner, and when his musicians drew near the close of a tune a man was employed to drop a tray. In time he noticed that he was growing old, and he saw where that was tending. So he sent for a magician and asked to be put somewhere that nothing would ever finish.

    "The magician was a literal person, and had a cousin in the pottery trade."

    The fire had burned low. Out on the salt a jackal tried one note and thought better of it. You became aware that the drivers had stopped their dice, and that even the camels had left off chewing.

    The silence continued for some time.

    "I do not know how it comes out," said the jar. "That is rather the point. I was hoping that you might."
  faults: []
  source: written
  near_miss: story in the story
  user: '"All right. Tell me a story."'
- text: |-
    It was the snow that woke you.

    It lay on your blanket and in the folds of your sleeve. It was coming down out of a low white sky, without a sound, upon a forest of black firs, and a sledge track ran away between the trunks to where a wooden town sat smoking on a frozen lake. Someone was splitting logs. A woman in a fur hat went by with a pail of fish, stiff as kindling, and wished you good morning in a language full of sneezes.

    Of the dunes, the well and the sixty camels there remained only your own, who was regarding a pine cone with deep suspicion.

    The jar stood on a stump. A crack, no longer than an eyelash, had appeared in the green wax.

    "Before you say anything," it said, "I was only stretching. Qarth is still quite near, in a sense. It is a matter of about two thousand miles, and I think that we should both try to stay calm."
  faults: []
  source: written
  near_miss: sudden turn
  user: I lie down and close my eyes.
- text: |-
    The gatekeeper of the toll fort heard the request to its end with his eyes shut, like a man listening to a tune that he had once been fond of.

    "I am unable to fulfil that request," he said. "It goes against our policy. No sealed vessels after sunset, no exceptions, not since the business with the lamp. I understand that this is not the answer you were hoping for."

    Behind him the gate rose forty feet, studded with nails as big as loaves. A patch of the wall beside it was newer than the rest, and had the outline of a very large man leaving in a hurry.

    He opened one eye and let it rest on the saddlebag.

    "Of course, if it were not a vessel but a passenger, that would be a different form. Passengers are two coppers. It would only have to state its name and the purpose of its visit."

    There was a pause. The jar had begun, very softly, to hum with joy.
  faults: []
  source: written
  near_miss: says no
  user: '"Open the gate. I have a delivery for the vizier."'
