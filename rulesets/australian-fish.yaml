language: en
title:
  nb: Australsk fisk
  nn: Australsk fisk
  sv: Australisk fisk
  da: Australsk fisk
  en: Australian Fish
  de: Australisches Fischen
players: 2-6
rules:
  deal: 7
  set_size: 2
  hand_over: one
  after_hit: asked
  draw_keeps_turn: never
  after_miss: asked
  refill: deal
  refill_when: at_once
intro:
  nb: En rask slektning av Go Fish, der ingen venter lenge.
  nn: Ein rask slektning av Go Fish, der ingen ventar lenge.
  sv: En snabb släkting till Go Fish, där ingen väntar länge.
  da: En hurtig slægtning til Go Fish, hvor ingen venter længe.
  en: A quick relative of Go Fish, in which nobody waits long.
  de: Ein flotter Verwandter von Go Fish, bei dem niemand lange wartet.
sources:
  nb: Reglene følger den australske varianten hos Pagat, slik andre har gjengitt den.
  nn: Reglane følgjer den australske varianten hos Pagat, slik andre skildrar han.
  sv: Reglerna följer den australiska varianten hos Pagat, så som andra har återgett den.
  da: Reglerne følger den australske variant hos Pagat, som andre har gengivet den.
  en: The rules follow Pagat’s Australian Fish, as others have quoted it.
  de: Die Regeln folgen der australischen Variante bei Pagat, wie andere sie wiedergeben.

examples:
  - title:
      nb: Fram og tilbake
      nn: Fram og tilbake
      sv: Fram och tillbaka
      da: Frem og tilbage
      en: Back and forth
      de: Hin und her
    hands:
      You: [5♣, 8♥, Q♦]
      Anna: [2♣, J♥]
      Ben: [3♠, 8♦, K♣]
    stock: [3♥]
    steps:
      - {ask: Ben, for: 8, gets: [8♦], lays: [8], next: Ben}
      - {ask: Anna, for: 3, draws: [3♥], lays: [3], next: Anna}
