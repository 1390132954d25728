language: nb
title:
  nb: Hopp i havet
  en: Jump in the Sea
players: 2-6
terms:
  call:
    nb: Hopp i havet!
    en: Jump in the sea!
  stock:
    nb: havet
    en: the sea
  set:
    4:
      one: {nb: firergruppe, en: book}
      a: {nb: en firergruppe, en: a book}
      many: {nb: firergrupper, en: books}
other_names:
  nb: Go Fish og Finns i sjön
  en: Go Fish, Hopp i havet and Finns i sjön
intro:
  nb: Et enkelt spørrespill for hele familien. Navnet kommer av bunken midt på bordet, som dere fisker kort fra.
  en: A simple asking game for the whole family. The name comes from the pile in the middle, which you fish cards from.
see_also:
  nb: Liker dere dette, kan dere prøve **Gris** og **UNO**.
  en: If you like this, try **Pig** and **UNO**.
sources:
  nb: >-
    Reglene følger Go Fish slik Bicycle beskriver det, men med plass til en sjette spiller og med delt seier.
    Pagat nevner andre måter å avslutte på. Parvarianten er en forenkling.
  en: >-
    The rules follow Go Fish as Bicycle describes it, but with room for a sixth player and with a shared win.
    Pagat lists other endings. The pair game is a simplification.

variants:
  pairs:
    title: {nb: Par, en: Pairs}
    text:
      nb: Enklere og raskere for de minste.
      en: Easier and quicker for the youngest.
    rules:
      set_size: 2
    examples:
      - hands:
          Du: [7♣, 9♥, K♦]
          Kari: [2♣, 5♥]
          Ola: [4♠, 7♦]
        stock: [3♠]
        steps:
          - {ask: Ola, for: 7, gets: [7♦], lays: [7], next: Du}
          - ask: Kari
            for: 9
            gets: []
            draws: [3♠]
            next: Kari
            what_if: {draws: [9♠], lays: [9], next: Du}

examples:
  - title: {nb: En hel tur, en: A whole turn}
    hands:
      Du: [7♣, 7♥, K♦]
      Kari: [2♣, 5♥]
      Ola: [7♦, 4♠]
    stock: [7♠]
    steps:
      - {ask: Ola, for: 7, gets: [7♦], next: Du}
      - ask: Kari
        for: 7
        gets: []
        draws: [7♠]
        lays: [7]
        next: Du
        what_if: {draws: [9♠], lays: [], next: Kari}
    result:
      hands: {Du: [K♦]}
  - title: {nb: Sluttkontroll, en: The final check}
    result: {sets: {Du: 5, Kari: 4, Ola: 4}, winners: [Du]}
