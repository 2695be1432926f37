# Hand this file to the class. Students see their practice mark with
#     ./nimarena check MyBot.java assignment.yaml
title: Nim bot
points: 100

variants:
  - variant: nim:5x1..15
    weight: 3
  - variant: nim:5x1..15:misere
    weight: 1

rubric:
  reliability: 10   # games played without a fault
  accuracy: 50      # winning moves found in winnable positions
  conversion: 40    # winnable games won against the opponents
positions: 200
starts: 20
opponents:
  - human:level=casual
  - human:level=expert
  - optimal

move-time: 1s
memory: 256m
late-penalty: 10%

# The class tournament.
games: 20
rank-bonus: [3, 2, 1]
bots:
  - human:level=expert
