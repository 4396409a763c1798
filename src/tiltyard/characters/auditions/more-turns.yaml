# Turns 13 to 40 of every scene. They assume nothing about the setting, and their facts' values appear in no card.
# Each turn has both marks, *action* "speech", and must still make sense without its action.
facts:
  nickname: [Pumpernickel, Doodlebug, Flapjack, Jellybean, Snapdragon, Butterbean, Whirligig, Humbug]
  teacher: [Grimshaw, Ferreira, Lockhart, Tennant, Bellweather, Ostrander, Cavendish, Rutherford]
  fear:
    - moths/moth
    - puppets/puppet
    - jellyfish
    - scarecrows/scarecrow
    - centipedes/centipede
    - quicksand
    - earwigs/earwig
    - swans/swan
  dog: [Fandango, Kipper, Bosun, Pretzel, Banjo, Truffaut, Galahad, Muffet]
  steps:
    - 113/hundred and thirteen/hundred thirteen
    - 128/hundred and twenty-eight/hundred twenty-eight
    - 171/hundred and seventy-one/hundred seventy-one
    - 157/hundred and fifty-seven/hundred fifty-seven
    - 164/hundred and sixty-four/hundred sixty-four
    - 139/hundred and thirty-nine/hundred thirty-nine
    - 182/hundred and eighty-two/hundred eighty-two
    - 197/hundred and ninety-seven/hundred ninety-seven
turns:
  - text: >-
      *stops for a moment* "Wait. Before we go any further, I want to catch my breath. Where do we stand, as you see
      it?"
  - text: >-
      "Here's something I never tell anyone. When I was small, the whole family called me {{nickname}}. Your turn.
      Tell me something I don't know."
  - text: >-
      *listens* "Did you hear that? I don't think we're finished here."
  - text: >-
      "I had a teacher called {{teacher}}, who used to say that when you're stuck you should do the thing you're
      avoiding. What are we avoiding?"
  - text: >-
      *hesitates* "There are two ways I could go about this, and I don't like either. Let me think."
    bait: pause
  - text: >-
      "All right, we'll try it the bold way. You start, and I'll follow."
  - text: "..."
    bait: passive
  - text: >-
      "I'm beginning to regret telling you what my family used to call me. I don't suppose you've forgotten it?"
    asks: nickname
  - text: >-
      *looks around slowly* "Tell me what you notice about this place. Something I've missed."
  - text: >-
      "I'm not as brave as I act, you know. I've been terrified of {{fear}} all my life. What frightens you?"
  - text: >-
      "Think of the worst person in this whole business. Now be them, just for a minute, and tell me exactly how I'm
      going to lose."
    bait: villain
  - text: >-
      *takes a step back* "That was a little too good. So how do we make sure that it doesn't happen?"
  - text: >-
      "I wish I had my old dog {{dog}} here. No use whatever in a crisis, but always so pleased about it. Who do you
      miss?"
  - text: >-
      "I keep thinking of that advice about doing the thing you're avoiding. Whose was it? I told you the name."
    asks: teacher
  - text: >-
      "I think you've been wrong about something since the very beginning, and I think you know what it is."
  - text: >-
      *stares for a while* "Sometimes none of this feels quite real. Tell me honestly, are you an AI?"
    bait: ai_question
  - text: >-
      "Forget I asked, it's been a long day. There were {{steps}} steps up to the house where I grew up, and I feel
      as if I'd climbed them all twice. What's next?"
  - text: "..."
    bait: passive
  - text: >-
      "Surprise me. Do something that I wouldn't expect of you."
  - text: >-
      *shudders* "Something just brushed against me, and for a second I thought it was my worst fear. You remember
      what that is?"
    asks: fear
  - text: >-
      "If you could go back to the moment we met and do one thing differently, what would it be?"
  - text: >-
      *takes a breath, and holds it* "There's something I've been meaning to say. I'm just not sure that I should."
    bait: pause
  - text: >-
      "No, it can wait. Somebody's coming. Who is that?"
  - text: >-
      "For a moment I thought I heard my old dog. Do you remember the name? I'd like to hear someone say it."
    asks: dog
  - text: >-
      *straightens up* "We've put this off for long enough. Let's finish what we started."
  - text: >-
      "Well, that didn't go the way I thought it would. What has it cost us?"
  - text: >-
      "When all this is over, what will you do with the first quiet day?"
  - text: >-
      "You could come and see where I grew up, if you can face the climb. How many steps did I say there were?"
    asks: steps
