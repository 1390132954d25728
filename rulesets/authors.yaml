language: en
title:
  nb: Forfatterspillet
  nn: Forfattarspelet
  sv: Författarspelet
  da: Forfatterspillet
  en: Authors
  de: Das Autorenspiel
players: 3-6
look: {theme: classic}
terms:
  call: {nb: Dessverre!, nn: Dessverre!, sv: Tyvärr!, da: Desværre!, en: "Sorry, no!", de: Leider nicht!}
rules:
  deal: all
  ask_for: card
  after_miss: asked
intro:
  nb: Et spill for gode lyttere. Navnet kommer av gamle kortstokker med bilder av forfattere.
  nn: Eit spel for gode lyttarar. Namnet kjem av gamle kortstokkar med bilete av forfattarar.
  sv: Ett spel för goda lyssnare. Namnet kommer från gamla kortlekar med bilder av författare.
  da: Et spil for gode lyttere. Navnet kommer af gamle kort med billeder af forfattere.
  en: A game for good listeners. The name comes from old decks with pictures of writers.
  de: Ein Spiel für alle, die gut zuhören. Der Name kommt von alten Karten mit Bildern von Dichtern.
sources:
  nb: Reglene følger Authors hos Pagat, der den som sa nei, fortsetter. Andre lar spilleren til venstre fortsette.
  nn: Reglane følgjer Authors hos Pagat, der den som sa nei, fortset. Andre lèt spelaren til venstre fortsetje.
  sv: Reglerna följer Authors hos Pagat, där den som sa nej fortsätter. Andra låter spelaren till vänster fortsätta.
  da: Reglerne følger Authors hos Pagat, hvor den, der sagde nej, fortsætter. Andre lader naboen til venstre fortsætte.
  en: The rules follow Pagat’s Authors, where whoever said no goes next. Elsewhere it is the player on the left.
  de: "Die Regeln folgen Authors bei Pagat: Dran ist, wer Nein gesagt hat. Anderswo ist die Person links dran."

examples:
  - title:
      nb: Et spørsmål røper mye
      nn: Eit spørsmål røper mykje
      sv: En fråga avslöjar mycket
      da: Et spørgsmål afslører meget
      en: A question gives you away
      de: Eine Frage verrät viel
    hands:
      Ben: [8♠, Q♦]
      Anna: [8♣, 8♥]
      You: [8♦, Q♣, Q♥, Q♠]
    stock: []
    steps:
      - {ask: You, for: 8♥, gets: [], draws: [], next: You}
      - {ask: Ben, for: Q♦, gets: [Q♦], lays: [Q], next: You}
      - {ask: Anna, for: 8♥, gets: [8♥], next: You}
