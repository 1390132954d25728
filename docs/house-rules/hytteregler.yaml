# At the cabin a lucky draw gives no extra turn, and an empty hand draws three.
extends: hopp-i-havet        # the usual game; `rulegen list` shows the others
title: Hytteregler
names: [Åse, Bjørn, Ola]     # filled in on the scoreboard and the tally cards
rules:
  draw_keeps_turn: never
  refill: 3
notes:                       # your own words, which the engine does not check
  - Vinneren slipper **oppvasken**.
