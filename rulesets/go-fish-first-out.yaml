language: en
title:
  nb: Go Fish, først ut
  nn: Go Fish, først ut
  sv: Go Fish, först ut
  da: Go Fish, først ude
  en: Go Fish, First Out
  de: Go Fish als Wettlauf
players: 2-6
rules:
  ends_when: hand_empty
  winner: fewest_cards
intro:
  nb: Go Fish som et kappløp.
  nn: Go Fish som eit kappløp.
  sv: Go Fish som en kapplöpning.
  da: Go Fish som et kapløb.
  en: Go Fish as a race.
  de: Go Fish für alle, die es eilig haben.
sources:
  nb: Reglene følger en av avslutningene i artikkelen «Go Fish» på engelsk Wikipedia.
  nn: Reglane følgjer ei av avslutningane i artikkelen «Go Fish» på engelsk Wikipedia.
  sv: Reglerna följer ett av sluten i artikeln ”Go Fish” på engelska Wikipedia.
  da: Reglerne følger en af slutningerne i artiklen »Go Fish« på engelsk Wikipedia.
  en: The rules follow one of the endings in Wikipedia’s article “Go Fish”.
  de: Die Regeln folgen einer der Schlussregeln im Artikel „Go Fish“ der englischen Wikipedia.

examples:
  - title:
      nb: Først i mål
      nn: Først i mål
      sv: Först i mål
      da: Først i mål
      en: First past the post
      de: Zuerst im Ziel
    hands:
      Ben: [2♠, 10♥]
      You: [10♣, 10♦, 10♠]
      Anna: [5♦, J♣, K♥]
    stock: [8♦]
    steps:
      - {ask: Anna, for: 2, draws: [8♦], next: You}
      - {ask: Ben, for: 10, gets: [10♥], lays: [10], over: true}
    result: {winners: [You]}
