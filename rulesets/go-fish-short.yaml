language: en
title:
  nb: Go Fish, kort runde
  nn: Go Fish, kort runde
  sv: Go Fish, kort omgång
  da: Go Fish, kort runde
  en: Go Fish, Short Game
  de: Go Fish, kurze Runde
players: 2-6
rules:
  deal: {2: 7, 3-6: 5}
  ends_when: hand_or_stock_empty
intro:
  nb: For dem som vil rekke en runde til før leggetid.
  nn: For dei som vil rekke ein runde til før leggjetid.
  sv: För den som vill hinna en omgång till före läggdags.
  da: For dem, der vil nå en runde til inden sengetid.
  en: For those who want one more round before bedtime.
  de: Für alle, die vor dem Schlafengehen noch eine Runde schaffen wollen.
sources:
  nb: >-
    Reglene følger Go Fish hos Pagat, slik andre har gjengitt det. Kildene er uenige om hvem som spør etter
    et nei; her er det spilleren til venstre.
  nn: >-
    Reglane følgjer Go Fish hos Pagat, slik andre skildrar det. Kjeldene er usamde om kven som spør etter eit
    nei; her er det spelaren til venstre.
  sv: >-
    Reglerna följer Go Fish hos Pagat, så som andra har återgett det. Uppgifterna går isär om vem som frågar efter
    ett nej; här är det spelaren till vänster.
  da: >-
    Reglerne følger Go Fish hos Pagat, som andre har gengivet det. Gengivelserne er uenige om, hvem der spørger
    efter et nej; her er det spilleren til venstre.
  en: >-
    The rules follow Pagat’s Go Fish, as others have quoted it. The quotations differ on who plays after a no;
    here it is the player on the left.
  de: >-
    Die Regeln folgen Go Fish bei Pagat, wie andere es wiedergeben. Wer nach einem Nein dran ist, steht dort
    verschieden; hier ist es die Person links.

variants:
  points:
    title: {nb: Poeng, nn: Poeng, sv: Poäng, da: Point, en: Points, de: Punkte}
    text:
      nb: Gjør de høye kortene verdt å kjempe om.
      nn: Gjer dei høge korta verde å kjempe om.
      sv: Gör de höga korten värda att kämpa om.
      da: Gør de høje kort værd at kæmpe om.
      en: Makes the high cards worth fighting for.
      de: So lohnt sich der Kampf um die hohen Karten.
    rules:
      winner: most_points
      points: {A: 15, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13}
    examples:
      - hands:
          You: [A♣, A♦, A♥]
          Anna: [5♦, J♣]
          Ben: [A♠, 8♥]
        laid: {Anna: [2, 3]}
        steps:
          - {ask: Ben, for: A, gets: [A♠], lays: [A], over: true}
        result: {sets: {You: 1, Anna: 2}, winners: [You]}

examples:
  - title:
      nb: En brå slutt
      nn: Ein brå slutt
      sv: Ett snabbt slut
      da: En brat slutning
      en: A sudden end
      de: Ein plötzliches Ende
    hands:
      Ben: [6♥, 8♠]
      You: [4♦, 6♣, 6♦, 6♠]
      Anna: [4♠]
    stock: [J♦]
    steps:
      - {ask: Anna, for: 8, draws: [J♦], next: You}
      - {ask: Ben, for: 6, gets: [6♥], lays: [6], next: You}
      - {ask: Anna, for: 4, gets: [4♠], over: true}
    result: {winners: [You]}
