# Every released key of a study that a tournament file lacks. Append; never remove.
bots: [minimax]
variants: ["nim:2,3"]
sweeps:
  nodes: [10, 20]
positions: 2
sample: distinct
games: 2
out: study
