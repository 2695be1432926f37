# The study in docs/studies/adding-piles.md
bots:
  - minimax
  - mcts
  - plain UCT=mcts:solver=off:transpositions=off
  - q-learning
  - q-learning:episodes=100000
  - random
variants:
  - nim:1,3,5
  - nim:1,3,5,7
  - nim:1,3,5,7,9
  - nim:1,3,5,7,9,11
  - nim:1,3,5,7,9,11,13
  - nim:1,3,5,7,9,11,13,15
  - nim:1,3,5,7,9,11,13,15,17
sample: uniform
positions: 1000
seed: 1
