# The keys that came with themes, jokers and spreadsheets. Never change this file, or those that it names.
format: 1
extends: hopp-i-havet
title: Dyrekvartett
names: {file: files/klasse.csv}
deck:
  numbers: true
  families:
    Gården:
      colour: #aa5500
      cards:
        - {name: Ku, image: files/ku.svg, crop: [10, 0, 90, 75], facts: {Vekt: 600 kg}}
        - {name: Sau, image: files/ku.svg, crop: whole}
        - Gris
        - Høne
    Havet: {color: navy, cards: [Torsk, Sei, Krabbe, Hval]}
    Skogen: [Elg, Rev, Bjørn, Ugle]
    Lufta: [Ørn, Måke, Gås, Kråke]
    Enga: [Bie, Maur, Snegl, Marihøne]
rules: {jokers: 2, head_start: {Ola Berg: 1}, tie: youngest, thanks: give_back}
examples:
  - hands: {Du: [Ku, Sau, Elg, Joker], Kari: [Gris, Sei]}
    youngest: Kari
    steps:
      - {ask: Kari, for: Gården, gets: [Gris], lays: [Gården]}
notes:
  - {replaces: first, text: Bestemor begynner.}
  - {beside: [hit, tie], text: "- 2 poeng for å kikke", plain: true}
look: {theme: classic, colour: "#5b3a8c", accent: gold, logo: files/ku.svg, back: files/ku.svg}
print: {paper: letter, documents: [rules, deck, box], large_print: true, ink_saver: true, backs: true, card_size: mini}
