# Week 3: the contest. The hidden variants show whether a bot can play a game that its author never saw.
# Change them before you use this file, since anybody can read it here. Hand it out only through `handout`.
title: Nim bot, week 3
java: 17
move-time: 200ms
variants:
  - nim:4x1..7
  - kayles:2x5..9:misere
  - variant: grundy:2x8..14:misere
    hidden: true
contest-move-time: 100ms
contest:
  - variant: dawson:3x25..50:misere
    weight: 2
  - exact2-fibonacci:3x30..70:amounts=independent
  - variant: octal:3x25..45:code=0.137:misere
    hidden: true
games: 20
rank-bonus: [5, 3, 2]
