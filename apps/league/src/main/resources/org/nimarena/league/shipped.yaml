# What is served when no assignment is named: examples/competition/week3.yaml, as its students see it.
# Students get this jar, so the hidden variants must stay out of it.
title: Nim bot, week 3
java: 17
move-time: 200ms
variants:
  - nim:4x1..7
  - kayles:2x5..9:misere
contest-move-time: 100ms
contest:
  - variant: dawson:3x25..50:misere
    weight: 2
  - exact2-fibonacci:3x30..70:amounts=independent
games: 20
rank-bonus: [5, 3, 2]
