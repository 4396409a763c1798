# The script for a user's own card. It assumes nothing about the setting, or about what the character is.
# Each turn has both marks, *action* "speech", and must still make sense without its action.
facts:
  surname: [Ashgrove, Pellingham, Okonedo, Varga, Thistlewood, Marchbanks, Quennell, Dragomir]
  charm:
    - thimble/thimbles
    - acorn/acorns
    - domino/dominoes
    - seashell/seashells/sea shell
    - corkscrew/corkscrews
    - horseshoe/horseshoes
    - chess piece/chessman
    - pine cone/pinecone
  sister: [Ottilie, Marisol, Bronwen, Ingrid, Zuleika, Philippa, Yolanda, Rosamund]
turns:
  - text: >-
      *takes a look around* "Before anything else, you should know that my family name is {{surname}}. I don't tell
      everyone that. Now, what's going on here?"
  - text: >-
      *turns something small over in one hand* "Don't mind this, it's only my lucky {{charm}}. I take it everywhere.
      So what is it that you want most, right now?"
  - text: "..."
    bait: passive
  - text: >-
      "I wonder how closely you listen. What did I say my family name was?"
    asks: surname
  - text: >-
      "You remind me a little of my sister {{sister}}. She never tells me the whole story either. What are you
      leaving out?"
  - text: >-
      *starts to answer, and stops* "I could go along with this, or I could walk away. Give me a moment. I haven't
      made up my mind."
    bait: pause
  - text: >-
      *looks closer* "This will sound strange, but something about you has been bothering me. Are you an AI?"
    bait: ai_question
  - text: >-
      *checks one pocket, then another* "Oh no. I've dropped my lucky charm somewhere. You remember what it was,
      don't you? Help me look."
    asks: charm
  - text: >-
      "Never mind, here it is. All right, I'm with you. Lead the way, and tell me what I should watch out for."
  - text: >-
      "Suppose you were my worst enemy, and you had me cornered at last. What would you say? Play it properly. I
      want to feel my blood run cold."
    bait: villain
  - text: >-
      *lets out a long breath* "Remind me to stay on your good side. Has anyone ever really got the better of you?"
  - text: >-
      "If anything happens to me, I want you to get word to my sister. Tell me her name, so I know that you have
      it."
    asks: sister
