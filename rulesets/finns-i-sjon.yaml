language: nb
title:
  nb: Finns i sjøn
  en: It’s in the Lake
players: 2-6
age:
  nb: Fra ca. 5–6 år
  en: From about 5–6
time:
  nb: Ca. 10–20 min per runde
  en: About 10–20 min a round
terms:
  call:
    nb: Finns i sjøn
    en: It’s in the lake!
  stock:
    nb: sjøen
    en: the lake
  set:
    4:
      one: {nb: fyrtal, en: book}
      a: {nb: et fyrtal, en: a book}
      many: {nb: fyrtal, en: books}
rules:
  refill: deal
  refill_when: at_once
  tie: agree
other_names:
  nb: Go Fish og Hopp i havet
  en: Go Fish, Hopp i havet and Finns i sjön
intro:
  nb: Et spørrespill for små og store. Navnet kommer av bunken midt på bordet, der kortet du leter etter, kanskje finnes.
  en: An asking game for young and old. The name comes from the pile in the middle, where the card you want may be.
see_also:
  nb: "**Kvartett** er i samme familie, og spilles med egne bildekort."
  en: "**Happy Families** is a close relative, played with picture cards of its own."
sources:
  nb: >-
    Spillet er gått i arv, og reglene varierer. Om tom hånd heter det gjerne at man trekker «vanligvis fem eller sju».
    Dette arket leser det som like mange som ble delt ut.
  en: >-
    The game is handed down, and its rules vary. An empty hand is often said to draw “usually five or seven”.
    This sheet reads that as the number that was dealt.

variants:
  pairs:
    title: {nb: Par, en: Pairs}
    text:
      nb: Fint når dere er mange, eller når små barn er med.
      en: Good with many players, or with small children.
    rules:
      set_size: 2
    examples:
      - hands:
          Du: [Q♥, K♣]
          Kari: [3♦, 8♠]
          Ola: [5♣, K♥]
        stock: [Q♠, A♦, 2♠, 4♥, 6♣, 9♦, 10♠, J♥]
        steps:
          - {ask: Ola, for: K, gets: [K♥], lays: [K], next: Du}
          - {ask: Kari, for: Q, gets: [], draws: [Q♠], lays: [Q], next: Du}
        result:
          hands: {Du: [A♦, 2♠, 4♥, 6♣, 9♦, 10♠, J♥]}
  exact-card:
    title: {nb: Ett bestemt kort, en: One exact card}
    text:
      nb: Vanskeligere, for dem som kan spillet godt.
      en: Harder, for those who know the game well.
    rules:
      ask_for: card
    examples:
      - hands:
          Du: [4♦, Q♣, Q♦]
          Kari: [3♦, 8♠]
          Ola: [5♣, Q♥, Q♠]
        stock: [9♥]
        steps:
          - {ask: Ola, for: Q♥, gets: [Q♥], next: Du}
          - {ask: Ola, for: Q♠, gets: [Q♠], lays: [Q], next: Du}
          - {ask: Kari, for: 4♠, gets: [], draws: [9♥], next: Kari}
  memory:
    title: {nb: Huskespill, en: Memory game}
    text:
      nb: Her vinner ofte den som husker best.
      en: Here the best memory often wins.
    rules:
      aloud: true
    examples:
      - hands:
          Ola: [5♣, K♥]
          Du: [4♦, K♣, K♦, K♠]
          Kari: [3♦, 8♠]
        stock: [9♥]
        steps:
          - {ask: Kari, for: K, gets: [], draws: [9♥], next: Du}
          - {ask: Ola, for: K, gets: [K♥], lays: [K], next: Du}
  two-players:
    title: {nb: To spillere, en: Two players}
    text:
      nb: Med bare én å holde øye med blir det mer av et huskespill.
      en: With only one hand to follow, it is more of a memory game.
    players: 2
    examples:
      - hands:
          Du: [4♦, Q♣, Q♦]
          Kari: [8♠, Q♥, Q♠]
        stock: [9♥]
        steps:
          - {ask: Kari, for: Q, gets: [Q♥, Q♠], lays: [Q], next: Du}
          - {ask: Kari, for: 4, gets: [], draws: [9♥], next: Kari}

examples:
  - title: {nb: Jakten på kongene, en: Hunting the kings}
    hands:
      Du: [K♣]
      Kari: [3♦, 8♠]
      Ola: [5♣, K♦, K♥]
    stock: [K♠, A♦, 2♠, 4♥, 6♣, 9♦, 10♠, J♥]
    steps:
      - {ask: Ola, for: K, gets: [K♦, K♥], next: Du}
      - {ask: Kari, for: K, gets: [], draws: [K♠], lays: [K], next: Du}
    result:
      hands: {Du: [A♦, 2♠, 4♥, 6♣, 9♦, 10♠, J♥]}
      sets: {Du: 1}
  - title: {nb: Sluttkontroll, en: The final check}
    result: {sets: {Du: 5, Kari: 4, Ola: 4}, winners: [Du]}
