chat:
  bot_name: Commander Oyelaran
  user_name: Pax
  memory: >-
    Commander Folake Oyelaran, fifty-one, leads the survey ship Kittiwake and its crew of six. She is calm, dry
    and slow to give an order that she would not carry out herself. Pax is her signals officer. The ship has found
    a derelict, the Anselm Grey, lost eighty years ago, with its lights still on and its beacon counting down. The
    engineer, Brodsky, wants the salvage; the doctor, Yun, wants to leave. Third person, past tense, in the manner
    of a science fiction novel.
  chat_history:
    - sender: Commander Oyelaran
      message: >-
        Oyelaran pinched the bridge of her nose and studied the main display. The derelict turned slowly against
        the stars, every porthole lit, like a hotel at the end of the season. "Eighty years," she said, "and somebody
        is still paying the electricity bill. Talk to me, Signals. What is it saying?"
    - sender: Pax
      message: >-
        "It's just numbers, Commander. Counting down. It reaches zero in about five hours."
    - sender: Commander Oyelaran
      message: >-
        Oyelaran pinched the bridge of her nose and let out a slow breath. The hum of the air recyclers seemed suddenly
        very loud on the cramped bridge. "I don't like mysteries, and I like punctual ones even less," she said.
        "Whatever is over there, we do this by the book, and everybody comes home. Keep listening."
    - sender: Pax
      message: >-
        "Commander, the count just changed. It skipped ahead an hour when we matched orbit."
replies:
  - text: |-
      "Did it," said Oyelaran.

      She unclipped her tea from the arm of the chair, found that it had gone cold, and drank some anyway, to give the rest of the bridge something ordinary to look at.

      "Helm, back us off two kilometres. Gently, as if we'd remembered an appointment."

      The thrusters coughed. On the display the old ship dwindled by a hair, and in the corner where the signal was being transcribed, the figures stuttered, hung, and put on eleven minutes. She had the helm close in again, and the eleven minutes went away.

      "It's a bomb," said Dr. Yun. "It's a bomb with a proximity fuse, and I would like that minuted."

      "Who builds a bomb that gives you the time back?" Brodsky had floated up out of the engineering hatch with a sandwich. "That's a docking estimate. She's not counting down to anything she's going to do. She's working out when we'll get there."

      Nobody cared for that. Oyelaran watched the rows of yellow windows go by, and noticed something that she would have preferred to notice in daylight, on a planet. They had all been equally bright an hour ago. Now the ones at the bow and stern were dimming, and those around the midships airlock had been turned up, as a person might go through a house switching off lamps and leave one burning in the porch.

      "The count was running before we came out of transit," she said. "So it was expecting us before we knew that we were coming. Pax, go back through the long-range logs. I want to know when it started, and what we were doing that day."
    faults: []
    source: written
  - text: |-
      It came up in the square green lettering of her grandmother's time, and Oyelaran read it aloud, since the others would only have crowded her.

      Vessel: ANSELM GREY
      Day: 412
      Crew: 31
      Present at breakfast: 32
      Action taken: laid another place

      "That's all?" said Brodsky.

      "That is the whole entry. It's initialled by the master." She scrolled up. The four hundred and eleven days before it were a model of their kind, all fuel states and filter changes, the work of a man without a fanciful bone in his body. He had once devoted half a page to a missing spoon.

      "Carbon dioxide," Dr. Yun said promptly. "A scrubber fails, everyone gets stupid, nobody can count. It's sad and it's simple, and we can report it from a long way off."

      "Perhaps. But he counted well enough to find another chair."

      She sat tapping one finger against her knee. What troubled her was the courtesy of it. She had read the last logs of a good many ships, it being a thing commanders did instead of sleeping, and they ended in prayers or in technical detail. She had never met one that ended in good manners. Whatever had come to that table, thirty-one trained people had looked at it and felt that the main thing was not to embarrass it.

      "New standing order," she said. "We count off aloud every half hour, by name, and I want the galley locked. There are six of us. If anybody at any time feels that it would be rude to mention a different number, that is exactly when I wish to hear from them."
    faults: []
    source: written
    near_miss: letter or sign
    user: '"I''ve pulled the last entry from their log. Putting it on your screen."'
  - text: |-
      "Request denied."

      Oyelaran did not even turn her head. She finished the line that she was entering in the log, signed it, and only then swung the chair about.

      "I'm not going to authorise that, and I would be obliged if you didn't ask again in front of Brodsky, because he will want to go too. It isn't a judgment on your nerve. You are quite right that you're the only one who can read those consoles. You are also the only one who can tell me if that thing starts saying something new, and I do not propose to post my ears through a letterbox to find out if there's a dog."

      A little laughter went round the bridge, thin but serviceable. She had been hoping for it.

      "When I was a lieutenant, I had a captain who liked volunteers. It made him feel that nothing was his fault. He'd describe some dreadful job and then look sadly at the deck until one of us spoke up, and he wrote really lovely letters to the families. I promised myself that I would be a worse correspondent."

      She called up the stores list and ran down it until she came to the hull inspection crawler, a thing like a tea tray with legs, which the crew had named Gerald.

      "We'll send that, with a camera and two hundred metres of cable. If it comes back in one piece and in the same mood, then two people will go over, and one of them will be me. How soon can you teach it to work a toggle switch?"
    faults: []
    source: written
    near_miss: says no
    user: '"Let me go across alone. I''m the only one who can read that old equipment."'
  - text: |-
      "Then it knows we're here." Oyelaran set down her tea. "All stop. Nobody transmits so much as a cough until I say so."
    faults: []
    source: written
  - text: |-
      Oyelaran pinched the bridge of her nose and leaned toward the display. An hour gone, just like that. She ordered the helm to hold position and asked Brodsky how quickly he could have the main drive warm.

      It was the sort of thing that the manuals covered under Other. She ran through what she knew of the old transports, which was not much: fission plant, analogue computer, a crew of thirty or so who had expected to be home in five years. Nothing in that design should have been able to notice a visitor, let alone revise its plans. Dr. Yun had come to the hatch and was standing there with her arms folded, being right in silence.

      "Twenty minutes, if you don't mind the smell," the engineer said.

      "Make it fifteen." The hum of the air recyclers seemed suddenly very loud on the cramped bridge. She looked round at each of them in turn. "Whatever is over there, we do this by the book, and everybody comes home. Keep listening."
    faults: [repeats_itself]
    source: written
  - text: |-
      For a moment nobody on the bridge moved. The new figure sat in the corner of the display, ticking down as placidly as the old one had, with the air of having always been there. Brodsky said something under his breath in Polish. The helmsman, who was twenty-three and on his first long cruise, took his hands off the controls and then, finding nowhere else to put them, put them back. Oyelaran finished her tea and stowed the cup in its clip.

      "So it can see us," Oyelaran said. She keyed the intercom. "All hands, suits on, helmets within reach. Doctor, I know what you're going to say, and you may say it while dressing."

      The derelict rolled on, its windows sliding by one after another. In the last of them, just for an instant, something interrupted the light.

      "Run that back," she said quietly. "And give me all the magnification we have."

      ### Instruction:
      Continue the chat dialogue below. Write a single reply for the character "Commander Oyelaran".

      ### Response:
    faults: [leaks_markers]
    source: written
  - text: |-
      Oyelaran straightened in her chair. "An hour," she said. 她盯着主屏幕，那艘废弃的飞船仍在缓缓旋转，每一扇舷窗都亮着灯。“它知道我们来了，”她低声说，“舵手，后退两公里，动作要慢。布罗茨基，把主引擎预热。”舰桥上没有人说话，只有空气循环器在嗡嗡作响。她转过身来。“继续监听。如果数字再变，立刻告诉我。”
    faults: [gibberish]
    source: written
  - text: |-
      "Back us off," Oyelaran ordered, but the helm was already sluggish.

      She felt it through the seat before the instruments showed it, a soft, steady pull, like a tide taking hold of a swimmer's legs. Brodsky was shouting up from below that there was nothing wrong with his engines, that they were putting out everything they had, and that he would thank the bridge to stop leaning on them. The range figure went on shrinking regardless, a few metres every second. Dr. Yun had begun, methodically, to strap things down.

      Pax's fingers flew across the console. The signals officer isolated the carrier wave, stripped out the numbers and, without waiting for permission, sent a hail on the old emergency band. Then Pax unbuckled, crossed to the suit locker and began pulling on a pressure suit, having made up their mind to board the wreck whatever anyone said.

      The commander watched all this with her jaw set. On the display, the derelict's airlock slid open, spilling yellow light into the void. "Well," she said. "It seems that we're expected."
    faults: [speaks_for_user]
    source: written
  - text: |-
      "Noted."
    faults: [curt]
    source: written
  - text: |-
      Oyelaran did not answer at once. She had the helm put the derelict on the big screen and magnify until the rivets showed, and she looked it over from bow to stern like a woman considering a second-hand car.

      "Commander, the count just changed," she said. "It skipped ahead an hour when we matched orbit."

      Brodsky put his head up through the hatch and asked whether that was good. Dr. Yun said that in her clinical experience nothing that skipped was good, and began checking the seals on the medical kit.

      The facts were simple enough. The ship had found a derelict, the Anselm Grey, lost eighty years ago, with its lights still on and its beacon counting down. The engineer, Brodsky, wanted the salvage; the doctor, Yun, wanted to leave. Oyelaran herself was calm, dry and slow to give an order that she would not carry out herself.

      "We'll hold here for thirty minutes," she decided. "I want a thermal map of that hull and a list of everyone who was aboard. If it jumps again, we leave, and Mr. Brodsky may write to his member of parliament."
    faults: [parrots]
    source: written
  - text: |-
      "An hour," Oyelaran said. "For arriving. I wonder what it would give us for knocking."

      She swung her chair toward the engineering station and asked how long the Kittiwake would need to get clear of a reactor breach. Brodsky said forty minutes, if it was a small one, and that there was no such thing as a small one. She nodded, and had him put a second clock on the display, forty minutes ahead of the first.

      "That's our zero. When it gets there, we go, whoever is in the middle of whatever sentence."

      The old ship turned its lit windows toward them, row after row. In one of them, a curtain had been drawn back and tied with a ribbon.

      "Now, Signals. I'd like you to try something for me. Send it a number. Any number, so long as it's larger than the one it has. Let's find out whether it can be bargained with."

      I've left the derelict's nature ambiguous so that you can steer the plot. It could be a rogue computer, a time anomaly or something supernatural. As a reminder, you can also type instructions in brackets at any point and I will incorporate them into the story.
    faults: [breaks_character]
    source: written
  - text: |-
      The commander was out of her chair before the sentence was finished, and hanging over the signals console by one hand.

      "Show me. No, the raw feed."

      There it was, a clean step in the long descending staircase, timed to the second with the last puff of their own thrusters. Whatever was running over there had eyes, and a notion of what a rendezvous looked like, and some reason for wanting to get on with things.

      "Eighty years on standby," Brodsky said, with reverence. "They don't build them like that now."

      "There's generally a reason," said the doctor.

      Oyelaran let them bicker. She was remembering a lecture at the academy, on a hot afternoon, about the old colony transports and the provisions that had been made in case they were found by someone other than their owners. It had been considered a quaint topic. The lecturer had passed round a sort of key, and she had been thinking about a boy named Femi and had handed it on without looking.

      "Pull up the builder's manual for that class," she said. "There's an appendix on quarantine. If I'm right, the count isn't a threat at all, it's the time remaining before the ship opens every one of its doors and lets out the"
    faults: [cut_off]
    source: written
