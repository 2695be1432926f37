# Week 2: search. The marked games are small enough to search to the end; the contest's is not.
title: Nim bot, week 2
java: 17
move-time: 200ms
variants:
  - nim:4x1..7
  - kayles:2x5..9:misere
  - wythoff:2x10..30
contest-move-time: 100ms
contest:
  - dawson:3x25..50:misere
