# Run it with: ./nimarena run examples/tournament.yaml
title: Nim-sum against search
bots:
  - optimal
  - mcts:simulations=200
  - human:level=expert
  - bots/XorBot.java          # paths start at this file's folder
  - name: Coin toss
    bot: random
variants:
  - nim
  - nim:5x1..15               # five piles, each dealt from 1 to 15
games: 100
seed: 2024
move-time: 2s
