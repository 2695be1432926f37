# The released keys of an assignment that assignment.yaml lacks. Append; never remove.
variants:
  - nim:2x1..3
  - {variant: "nim:2x1..3:misere", hidden: true}
contest: ["nim:3x1..7"]
contest-move-time: 5s
format: ladder
rounds: 2
randomness: shared
java: 17
languages:
  - {name: rust, endings: [.rs], build: "rustc -o bot {main}", run: ./bot}
description: task.md
starters: [class/Crasher.java]
due: 2027-03-01 23:59 +01:00
late-until: 2027-03-02 23:59 +01:00
freeze: 2027-03-01 12:00 +01:00
uploads-per-day: 5
sandbox: off
trust: true
