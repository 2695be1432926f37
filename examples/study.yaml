# Run it with: ./nimarena bench examples/study.yaml
bots:
  - name: UCT                 # the others are compared with the first
    bot: bots/Uct.java:exploration=0.7
  - name: MCTS
    bot: mcts:clock
  - name: Minimax
    bot: minimax:clock
variants:
  - nim:6x1..15
sweeps:
  move-time: [10ms, 40ms]
positions: 200
games: 2
seed: 1
