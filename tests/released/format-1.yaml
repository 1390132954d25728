# Every key of format 1. Never change this file: it stands for the files that people have saved.
format: 1
extends: hopp-i-havet
title: {nb: Hytteregler, sv: Stugregler}
subtitle: Påsken
age: Fra 6 år
time: En halvtime
other_names: Hyttefisk
intro: Slik har vi **alltid** spilt.
see_also: Gris
sources: Bestemor
hide: [tips]
language: nb
players: 2-3
names: [Åse, Bjørn]
card_letters: [E, Kn, D, K]
terms:
  call: Ut på tur!
  stock: fjellet
  ask: Har du sett {}?
  set: {2: {one: spann, a: et spann, many: spann}}
deck:
  hints: true
  families:
    Gården: [Ku, Sau, Gris, {name: Høne, text: Legger egg, symbol: 🐔}]
    Havet: {name: {nb: Havet, sv: Sjön}, symbol: 🌊, cards: [Torsk, Sei, Krabbe, Hval]}
    Skogen: [Elg, Rev, Bjørn, Ugle]
rules:
  deal: {2: 4, 3: 3}
  set_size: 2
  ask_for: card
  must_hold: false
  hand_over: one
  after_hit: asked
  draw: until_match
  draw_keeps_turn: match_or_set
  after_miss: asked
  refill: deal
  refill_when: at_once
  after_refill: pass
  ends_when: stock_empty
  winner: most_points
  points: {Havet: 3}
  tie: replay
  rounds: 3
  overall: rounds_won
  first: youngest
  aloud: true
variants:
  rolig: {title: Rolig, text: For de minste., rules: {draw: one}, players: 2}
examples:
  - title: En tur
    hands: {Du: [Ku, Torsk], Åse: [Sau, Elg]}
    laid: {Åse: [Skogen]}
    stock: [Hval, Gris]
    steps:
      - {ask: Åse, for: Ku, allowed: false}
      - {by: Du, ask: Åse, for: Hval, gets: [], draws: [Hval], lays: [Havet], next: Du, over: false,
         what_if: {draws: [Gris, Hval], lays: [Gården, Havet]}}
    result: {hands: {Du: [Ku]}, sets: {Du: 1}}
notes:
  - Vinneren slipper oppvasken.
  - {beside: hit, text: Si takk.}
  - {replaces: deal, text: Den yngste får ett kort ekstra.}
